// A caller's relation to a contest, which decides what they may see and do in it.
//
// Staff are never ranked. An organiser is an admin, the setter who made the contest (its owner), or a
// co-organiser. A co-organiser may have any role on the site, and is not ranked in that contest.
#pragma once

#include "service/site.hpp"
#include "store/tables/teams.hpp"

namespace judge {

struct ContestAccess {
  Contest contest;
  bool is_organiser = false;
  std::optional<Team> team;
  std::optional<Team> virtual_team;

  [[nodiscard]] bool is_admitted() const {
    return is_organiser || team || virtual_team || contest.entry == EntryRule::open;
  }
  [[nodiscard]] bool may_see_problems() const {
    return is_organiser || (is_admitted() && contest.has_started());
  }
  // Whether the caller is someone who can be ranked in this contest.
  [[nodiscard]] bool can_rank(const Caller& caller) const {
    return !is_organiser && !caller.is(Role::setter);
  }
  [[nodiscard]] bool may_leave() const {
    return team && !team->disqualified && !contest.has_started() && contest.entry != EntryRule::roster;
  }
  [[nodiscard]] bool is_virtual() const {
    return virtual_team && contest.now < deadline_of(contest, *virtual_team);
  }

  // The team that the caller's submissions count for at this moment, if any.
  [[nodiscard]] std::optional<Team> competing_team() const {
    if (is_virtual()) return virtual_team;
    return team && contest.has_started() && !contest.is_over() && contest.now < deadline_of(contest, *team)
               ? team
               : std::nullopt;
  }

  static Millis deadline_of(const Contest& contest, const Team& team) {
    return team.virtual_start.value_or(contest.starts_at) + contest.rules.duration + team.extra_time;
  }

  // These throw Refusal.
  void require_admitted() const;
  void require_problems() const;
  void require_over() const;
  void require_not_over() const;
};

ContestAccess contest_access(Connection& db, const Caller& caller, const Contest& contest);
// These use the contest that the field `contest` names, and throw Refusal.
ContestAccess contest_access(Connection& db, const Caller& caller, const Fields& fields);
ContestAccess contest_access(Site& site, const Caller& caller, const Fields& fields);
ContestAccess organiser_access(Connection& db, const Caller& caller, const Fields& fields);
ContestAccess organiser_access(Site& site, const Caller& caller, const Fields& fields);

// For reading the sources of all submissions. A co-organiser may not while they compete on one of its
// problems.
ContestAccess sources_access(Site& site, const Caller& caller, const Fields& fields);
// For what a co-organiser may not do.
ContestAccess owner_access(Connection& db, const Caller& caller, const Fields& fields);

bool is_co_organiser(Connection& db, const std::string& contest, Id user);
// Whether the caller is a co-organiser of that contest, if there is one.
bool co_organises(Connection& db, const Caller& caller, const std::optional<std::string>& contest);

// A problem's setter sees all submissions to it, but may not be allowed to know which contest uses it.
bool may_see_problems_of(Connection& db, const Caller& caller, const std::string& contest);

// A hidden problem cannot be read through a finished contest while an unfinished contest also uses it, unless
// the caller may see it there.
bool is_reserved_by_other_contest(Connection& db, const Caller& caller, const ContestAccess& access,
                                  const ProblemVersion& problem);
bool has_reserved_problem(Connection& db, const Caller& caller, const ContestAccess& access);

// Finds a contest's problem by its id, its label or an alias. Returns it with its label. Throws Refusal.
std::pair<ProblemVersion, std::string> pinned_problem(Site& site, const Contest& contest,
                                                      const std::string& name);

}  // namespace judge
