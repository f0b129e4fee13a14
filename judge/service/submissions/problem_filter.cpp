#include "service/submissions/problem_filter.hpp"

#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "problem/listing/filter.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/submissions/viewer_rights.hpp"

namespace judge {
namespace {

std::vector<LoadedVersion> problems_to_filter_by(Site& site, const Caller& caller, const Fields& fields) {
  if (!fields.has("contest")) return visible_problems(site, caller);
  const ContestAccess access = contest_access(site, caller, fields);
  std::vector<LoadedVersion> all;
  for (const ProblemVersion& pinned : site.database->read(contests::problems_of, access.contest.id)) {
    if (site.database->read(is_reserved_by_other_contest, caller, access, pinned)) continue;
    if (const auto loaded = site.problem_cache.open_if_loadable(pinned)) all.push_back({pinned, loaded});
  }
  return all;
}

// No tags are searched, since a filter is for one problem.
std::vector<ProblemSummary> summaries_to_filter_by(Site& site, const Caller& caller, const Fields& fields) {
  const std::set<std::string> withheld =
      site.database->read([&](Connection& db) { return withheld_problems(db, caller); });
  std::vector<ProblemSummary> all;
  for (const LoadedVersion& each : problems_to_filter_by(site, caller, fields)) {
    ProblemSummary& problem = all.emplace_back(summary_of(each.spec()));
    problem.tags.clear();
    if (withheld.contains(problem.id)) problem.aliases.clear();
  }
  return all;
}

}  // namespace

FilteredProblem filtered_problem(Site& site, const Caller& caller, const Fields& fields) {
  FilteredProblem found;
  try {
    return {requested_version(site, caller, fields).id};
  } catch (const Refusal& refusal) {
    found.fault = refusal.diagnostics().front().what;
    if (!is_among(found.fault.code(), "catalogue.unknown contest.no_such_problem")) throw;
  }
  const std::string typed = fields.line("problem");
  const std::vector<ProblemSummary> all = summaries_to_filter_by(site, caller, fields);
  std::ranges::copy_if(all, std::back_inserter(found.similar),
                       [&](const ProblemSummary& each) { return has_title(each, typed); });
  if (found.similar.size() == 1) return {found.similar[0].id};
  if (found.similar.empty()) found.similar = similar_problems(all, typed, site.curriculum);
  if (!found.similar.empty()) found.fault = message("text.did_you_mean", found.fault, found.similar[0].id);
  return found;
}

}  // namespace judge
