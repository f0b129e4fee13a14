#include "service/contests/settings/contest_problems.hpp"

#include "service/contests/contest_access.hpp"
#include "service/problems/problem_queries.hpp"

namespace judge {
namespace {

// An id in the contest comes first, then the catalogue, and then a letter or an alias in the contest.
ProblemVersion kept_or_added_problem(Site& site, const Contest& contest,
                                     const std::vector<LoadedVersion>& assignable, const PlacedName& name) {
  std::optional<ProblemVersion> kept;
  Diagnostics().attempt([&] { kept = pinned_problem(site, contest, name.text).first; });
  if (kept && kept->id == name.text) return *kept;
  try {
    return problem_among(assignable, name);
  } catch (const BadInput&) {
    if (kept) return *kept;
    throw;
  }
}

}  // namespace

std::vector<ProblemVersion> problems_named(Site& site, const Caller& caller,
                                           const std::vector<PlacedName>& names,
                                           const std::optional<Contest>& existing, Diagnostics& faults) {
  if (names.empty()) return {};
  const std::vector<LoadedVersion> assignable = assignable_problems(site, caller);
  std::vector<ProblemVersion> versions;
  for (const PlacedName& name : names) {
    faults.attempt([&] {
      const ProblemVersion problem = existing ? kept_or_added_problem(site, *existing, assignable, name)
                                              : problem_among(assignable, name);
      if (std::ranges::count(versions, problem.id, &ProblemVersion::id) > 0)
        throw BadInput(name.where, message("contest.listed_twice", problem.id));
      versions.push_back(problem);
    });
  }
  return versions;
}

std::vector<Message> notices_on_problems(Connection& db, const Caller& caller, const Contest& contest) {
  std::vector<std::string> known;
  std::vector<std::string> bundled;
  std::vector<Message> notices;
  for (const ProblemVersion& problem : contests::problems_of(db, contest.id)) {
    const Contest first = contests::with_problem(db, problem.id).at(0);
    if (!problem.hidden) known.push_back(problem.id);
    if (problem.bundled) bundled.push_back(problem.id);
    if (problem.hidden && first.starts_at < contest.starts_at &&
        contest_access(db, caller, first).may_see_problems())
      notices.push_back(message("contest.used_before", problem.id, first.id));
  }
  if (!known.empty()) notices.insert(notices.begin(), message("contest.public_problems", join(known, ", ")));
  if (!bundled.empty())
    notices.push_back(contests::has_own_tests(db, contest.id)
                          ? message("contest.bundled_solutions", join(bundled, ", "))
                          : message("contest.bundled_tests", join(bundled, ", ")));
  return notices;
}

}  // namespace judge
