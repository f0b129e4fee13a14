#include "service/standings/contest_review.hpp"

#include <set>

#include "service/contests/contest_access.hpp"
#include "service/submissions/mistake_groups.hpp"

namespace judge {
namespace {

// What a team sends after solving a problem is an experiment, and not a mistake.
std::vector<FailedAttempt> failed_attempts(const ContestSnapshot& snapshot, std::size_t problem) {
  const ContestLog& log = snapshot.jury_view->log;
  std::vector<FailedAttempt> failed;
  std::set<std::uint32_t> solvers;
  for (std::size_t i = 0; i < log.submissions.size(); ++i) {
    const ScoredSubmission& attempt = log.submissions[i];
    const LoggedSubmission& submission = snapshot.submissions[i];
    if (attempt.problem != problem || !log.counts(attempt)) continue;
    if (attempt.result == ScoredAs::accepted) solvers.insert(attempt.team);
    if (attempt.result == ScoredAs::rejected && !solvers.contains(attempt.team))
      failed.push_back({submission.id, submission.result, submission.verdict, log.teams[attempt.team].name});
  }
  return failed;
}

void add_solvers(json::object& record, const StandingsView& view, std::size_t problem) {
  const Scoreboard& scoreboard = view.standings.scoreboard;
  std::multimap<std::pair<std::int32_t, bool>, json::object> by_minute;
  json::array unsolved;
  json::array untried;
  for (const auto& [team, rank] : view.standings.ranking) {
    const TeamCell& cell = scoreboard.cell(team, problem);
    json::object entry{{"name", view.log.teams[team].name}, {"judged", cell.judged}};
    if (view.log.rules.scoring == Scoring::ioi) entry["score"] = json_number(scoreboard.score(team, problem));
    if (cell.solved()) {
      entry.insert({{"minute", cell.minute}, {"first", cell.first}});
      by_minute.emplace(std::pair(cell.minute, !cell.first), std::move(entry));
    } else {
      (cell.judged + cell.pending > 0 ? unsolved : untried).emplace_back(std::move(entry));
    }
  }
  json::array solved;
  for (auto& [minute, entry] : by_minute) solved.emplace_back(std::move(entry));
  record.insert({{"solved_by", solved}, {"unsolved_by", unsolved}, {"untried_by", untried}});
}

}  // namespace

json::object show_review(Site& site, const Caller& caller, const Fields& fields) {
  const ContestAccess access = organiser_access(site, caller, fields);
  const std::shared_ptr<const ContestSnapshot> snapshot = site.standings_cache.of(access.contest);
  json::array records;
  for (const ContestProblem& problem : snapshot->problems) {
    json::object record{{"label", problem.label},
                        {"id", problem.problem_version.id},
                        {"title", problem.title(caller.locale)}};
    add_solvers(record, *snapshot->jury_view, records.size());
    add_mistake_groups(record, site, caller, failed_attempts(*snapshot, records.size()), "teams");
    records.emplace_back(std::move(record));
  }
  return {{"teams", snapshot->jury_view->log.teams.size()}, {"problems", std::move(records)}};
}

}  // namespace judge
