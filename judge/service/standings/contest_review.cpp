#include "service/standings/contest_review.hpp"

#include <set>

#include "service/contests/contest_access.hpp"
#include "service/submissions/stored_results.hpp"
#include "service/submissions/submission_queries.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

struct MistakeKey {
  std::string mistake;
  // These two are set only if no mistake was named.
  std::string verdict;
  bool unfinished = false;  // the search ran out of time, or failed

  auto operator<=>(const MistakeKey&) const = default;
};

MistakeKey key_of(const LoggedSubmission& submission, const ExplanationSummary& summary) {
  if (!summary.mistake.empty()) return {summary.mistake};
  return {"", submission.verdict, summary.unfinished};
}

struct MistakeGroup {
  std::set<std::string> teams;
  std::int64_t submissions = 0;
  const LoggedSubmission* example = nullptr;
  std::int64_t size = INT64_MAX;
};

json::object mistake_json(Site& site, const Caller& caller, const MistakeKey& key,
                          const MistakeGroup& group) {
  const LoggedSubmission& example = *group.example;
  return {{"mistake", key.mistake.empty() ? json::value() : json::value(key.mistake)},
          {"unfinished", key.unfinished},
          {"verdict", example.verdict},
          {"teams", json_texts({group.teams.begin(), group.teams.end()})},
          {"submissions", group.submissions},
          {"submission", example.id},
          {"explained", json_of(visible_explanation(site, caller, example.result), caller.locale)}};
}

void add_mistakes(json::object& record, Site& site, const Caller& caller, const ContestSnapshot& snapshot,
                  std::size_t problem) {
  const ContestLog& log = snapshot.jury_view->log;
  std::map<MistakeKey, MistakeGroup> groups;
  std::int64_t unexplained = 0;
  std::set<std::uint32_t> solvers;
  for (std::size_t i = 0; i < log.submissions.size(); ++i) {
    const ScoredSubmission& attempt = log.submissions[i];
    const LoggedSubmission& submission = snapshot.submissions[i];
    if (attempt.problem != problem || !log.counts(attempt)) continue;
    if (attempt.result == ScoredAs::accepted) solvers.insert(attempt.team);
    if (attempt.result != ScoredAs::rejected || solvers.contains(attempt.team)) continue;
    const auto [status, summary] = site.database->read(explanation_progress, submission.result);
    if (status != ExplanationStatus::ready) {
      ++unexplained;
      continue;
    }
    MistakeGroup& group = groups[key_of(submission, *summary)];
    group.teams.insert(log.teams[attempt.team].name);
    ++group.submissions;
    const std::int64_t size = summary->size.value_or(INT64_MAX);
    if (group.example == nullptr || size < group.size)
      std::tie(group.example, group.size) = std::pair(&submission, size);
  }
  std::multimap<std::pair<bool, std::int64_t>, json::object> commonest;  // named mistakes come first
  for (const auto& [key, group] : groups)
    commonest.emplace(std::pair(key.mistake.empty(), -std::ssize(group.teams)),
                      mistake_json(site, caller, key, group));
  json::array mistakes;
  for (auto& [order, mistake] : commonest) mistakes.emplace_back(std::move(mistake));
  record["mistakes"] = std::move(mistakes);
  record["unexplained"] = unexplained;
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
    add_mistakes(record, site, caller, *snapshot, records.size());
    records.emplace_back(std::move(record));
  }
  return {{"teams", snapshot->jury_view->log.teams.size()}, {"problems", std::move(records)}};
}

}  // namespace judge
