// Entering and leaving a contest.
#pragma once

#include "service/contests/contest_access.hpp"

namespace judge {

json::object person_json(const std::string& login, const std::string& full_name);
json::array people_json(const Team& team);
json::object team_json(const Contest& contest, const Team& team);

// Throws Refusal if another team or another user has that name, so that a team cannot impersonate them.
void check_team_name(Connection& db, const Contest& contest, const std::string& name,
                     std::optional<Id> own_team, Id user);
// Stores a team that has no members yet. Without `name`, it is named after the user. `terms` gives its extra
// time, and whether it is disqualified.
Team add_team_for(Connection& db, const Contest& contest, const User& user,
                  const std::optional<std::string>& name, const Team& terms = {});
// For an organiser who adds a member to the team. If the team is full, the contest's team size grows, unless
// it is a limit. Throws Refusal.
void make_room_in(Connection& db, const Contest& contest, const Team& team);
// Enters a user alone, or in the named team, which is created if necessary. Throws Refusal.
Team enrol(Connection& db, const Contest& contest, const User& user,
           const std::optional<std::string>& team_name);

// One person on a roster.
struct Entrant {
  Location where;
  User user;
  std::optional<std::string> team;
};
// Returns notices. They name each existing team that has new members, since another team may have the same
// name by accident. Throws BadInput.
std::vector<Message> enrol_all(Connection& db, const Contest& contest, std::vector<Entrant> entrants);

// Whether a submission that the caller makes to the contest now would count.
bool counts_in(const Caller& caller, const ContestAccess& access);
// Whether it would also enter them alone in a contest for teams.
bool would_enter_alone(const Caller& caller, const ContestAccess& access);
// The team that a new submission counts for, if any. It is decided at submission time, so extending the
// contest later does not change it. Submitting to an open contest also enters the caller in it. Throws
// Refusal.
std::optional<Id> team_for_submitting(Connection& db, const Caller& caller, const ContestAccess& access);

UseCase join_contest;
UseCase leave_contest;
UseCase start_virtual;

}  // namespace judge
