// The teams of a contest. An individual is a team of one, and so is a virtual participant.
#pragma once

#include "store/engine/database.hpp"

namespace judge {

constexpr std::size_t longest_team_name = 60;

struct Team {
  Id id = 0;
  std::string contest;
  std::string name;
  std::string code;  // with which others join it
  std::optional<Millis> virtual_start;
  Millis extra_time = 0;
  bool disqualified = false;
  std::vector<std::string> members;     // their logins
  std::vector<std::string> full_names;  // in the same order; "" for a member who has none
};

namespace teams {

// The new team has no members.
Team add(Connection& db, Team team);
void add_member(Connection& db, const Team& team, Id user);
// Their submissions for the team stay in the contest, and no longer count. Removing the last member also
// removes the team.
void remove_member(Connection& db, const Team& team, Id user);
void update(Connection& db, const Team& team);
void remove(Connection& db, const Team& team);

// These leave virtual teams out.
std::vector<Team> list(Connection& db, std::string_view contest);
std::optional<Team> with_id(Connection& db, std::string_view contest, Id id);
std::optional<Team> named(Connection& db, std::string_view contest, std::string_view name);
std::optional<Team> with_code(Connection& db, std::string_view contest, std::string_view code);

std::optional<Team> of_user(Connection& db, std::string_view contest, Id user, bool is_virtual);
bool has_member(Connection& db, Id team, Id user);
// Whether that team has submitted. If no team is given, whether any has.
bool have_submitted(Connection& db, std::string_view contest, std::optional<Id> team = {});

}  // namespace teams
}  // namespace judge
