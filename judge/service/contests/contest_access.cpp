#include "service/contests/contest_access.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/aliases.hpp"
#include "store/tables/staff_roles.hpp"

namespace judge {

void ContestAccess::require_admitted() const {
  if (!is_admitted())
    throw forbidden(contest.entry == EntryRule::code ? message("contest.needs_code")
                                                     : message("contest.not_on_roster"));
}

void ContestAccess::require_problems() const {
  require_admitted();
  if (!may_see_problems())
    throw forbidden(message("contest.not_started", local_time(contest.starts_at, contest.zone)))
        .lasting_until(contest.starts_at);
}

void ContestAccess::require_over() const {
  if (!contest.is_over())
    throw conflict(message("contest.not_over", local_time(contest.over_at, contest.zone)))
        .lasting_until(contest.over_at);
}

void ContestAccess::require_not_over() const {
  if (contest.is_over()) throw conflict(message("contest.over"));
}

ContestAccess contest_access(Connection& db, const Caller& caller, const Contest& contest) {
  ContestAccess access{contest, caller.manages(contest.organiser) || co_organises(db, caller, contest.id)};
  if (const std::optional<Id> user = caller.id()) {
    access.team = teams::of_user(db, contest.id, *user, false);
    if (contest.is_over()) access.virtual_team = teams::of_user(db, contest.id, *user, true);
  }
  return access;
}

ContestAccess contest_access(Connection& db, const Caller& caller, const Fields& fields) {
  const std::optional<Contest> contest = contests::with_id(db, lower_case(fields.line("contest")));
  if (!contest) throw not_found(message("contest.unknown", fields.line("contest")));
  return contest_access(db, caller, *contest);
}

ContestAccess contest_access(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) { return contest_access(db, caller, fields); });
}

ContestAccess organiser_access(Connection& db, const Caller& caller, const Fields& fields) {
  caller.require(Role::contestant);
  ContestAccess access = contest_access(db, caller, fields);
  if (!access.is_organiser) throw forbidden(message("contest.not_yours"));
  return access;
}

ContestAccess organiser_access(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) { return organiser_access(db, caller, fields); });
}

ContestAccess sources_access(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    ContestAccess access = organiser_access(db, caller, fields);
    if (caller.is(Role::setter)) return access;
    const std::vector<std::string> competed = contests::competed_problems(db, caller.account());
    for (const ProblemVersion& problem : contests::problems_of(db, access.contest.id)) {
      if (std::ranges::count(competed, problem.id) > 0)
        throw forbidden(message("contest.competing_elsewhere", problem.id));
    }
    return access;
  });
}

ContestAccess owner_access(Connection& db, const Caller& caller, const Fields& fields) {
  ContestAccess access = organiser_access(db, caller, fields);
  if (!caller.manages(access.contest.organiser)) throw forbidden(message("contest.owner_only"));
  return access;
}

bool is_co_organiser(Connection& db, const std::string& contest, Id user) {
  return staff_roles::of_user(db, {StaffScope::Kind::contest, contest}, user) == StaffRole::organiser;
}

bool co_organises(Connection& db, const Caller& caller, const std::optional<std::string>& contest) {
  return contest && caller.is(Role::contestant) && caller.user->is_co_organiser &&
         is_co_organiser(db, *contest, caller.user->id);
}

bool may_see_problems_of(Connection& db, const Caller& caller, const std::string& contest) {
  const std::optional<Contest> found = contests::with_id(db, contest);
  return found && contest_access(db, caller, *found).may_see_problems();
}

bool is_reserved_by_other_contest(Connection& db, const Caller& caller, const ContestAccess& access,
                                  const ProblemVersion& problem) {
  // A co-organiser who is not staff could be a contestant in the other contest.
  if (!problem.hidden || !access.contest.is_over() || access.is_virtual() ||
      (access.is_organiser && caller.is(Role::setter)) || caller.manages(problem.setter))
    return false;
  return std::ranges::any_of(contests::with_problem(db, problem.id), [&](const Contest& other) {
    return !other.is_over() && !contest_access(db, caller, other).may_see_problems();
  });
}

bool has_reserved_problem(Connection& db, const Caller& caller, const ContestAccess& access) {
  const std::vector<ProblemVersion> pinned = contests::problems_of(db, access.contest.id);
  return std::ranges::any_of(pinned, [&](const ProblemVersion& problem) {
    return is_reserved_by_other_contest(db, caller, access, problem);
  });
}

std::pair<ProblemVersion, std::string> pinned_problem(Site& site, const Contest& contest,
                                                      const std::string& name) {
  const std::vector<ProblemVersion> all = site.database->read(contests::problems_of, contest.id);
  const std::array<std::function<bool(std::size_t)>, 3> matchers{
      [&](std::size_t place) { return all[place].id == name; },
      [&](std::size_t place) { return lower_case(label_at(place)) == lower_case(name); },
      [&](std::size_t place) {
        const auto loaded = site.problem_cache.open_if_loadable(all[place]);
        return loaded && has_alias(loaded->problem.spec.aliases, name);
      }};
  for (const auto& matches : matchers) {
    for (std::size_t place = 0; place < all.size(); ++place) {
      if (matches(place)) return {all[place], label_at(place)};
    }
  }
  throw not_found(message("contest.no_such_problem", name));
}

}  // namespace judge
