#include "service/similarity/contest_similarity.hpp"

#include <map>

#include "service/contests/contest_access.hpp"
#include "service/similarity/submission_check.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

// A member who is moved takes their submissions along, so one user's are never in two teams.
std::vector<CheckedSubmission> submissions_of_teams(Connection& db, const Contest& contest) {
  std::map<Id, std::string> team_names;
  for (const Team& team : teams::list(db, contest.id))
    team_names[team.id] = contest.team_size > 1 ? team.name : "";
  std::vector<CheckedSubmission> checked;
  for (const StoredSubmission& each : submissions::list(db, {.contest = contest.id, .most = INT64_MAX})) {
    if (const auto team = team_names.find(each.team.value_or(0)); team != team_names.end())
      checked.push_back(
          {each.id, each.problem, each.received_at, each.result.score, team->first, team->second});
  }
  return checked;
}

CheckedWork work_in(Connection& db, const Contest& contest) {
  CheckedWork work{{}, submissions_of_teams(db, contest)};
  for (ProblemVersion& version : contests::problems_of(db, contest.id))
    work.problems.push_back({std::move(version), label_at(work.problems.size())});
  return work;
}

}  // namespace

json::object show_contest_similarity(Site& site, const Caller& caller, const Fields& fields) {
  const Contest contest = organiser_access(site, caller, fields).contest;
  CheckedWork work = site.database->read(work_in, contest);
  if (fields.has("problem")) {
    auto [version, label] = pinned_problem(site, contest, fields.line("problem"));
    work.problems = {{std::move(version), std::move(label)}};
  }
  return similarity_of(site, caller, fields, work);
}

json::object show_contest_pair(Site& site, const Caller& caller, const Fields& fields) {
  const Contest contest = sources_access(site, caller, fields).contest;
  return similar_pair_of(site, caller, fields, site.database->read(work_in, contest));
}

}  // namespace judge
