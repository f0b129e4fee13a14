#include "scoring/standings_record.hpp"

#include <algorithm>
#include <map>

#include "base/formats/csv.hpp"

namespace judge {
namespace {

bool is_icpc(const Scoreboard& scoreboard) { return scoreboard.log().rules.scoring == Scoring::icpc; }

json::object cell_json(const Scoreboard& scoreboard, std::uint32_t team, std::size_t problem) {
  const TeamCell& cell = scoreboard.cell(team, problem);
  json::object record(6);  // reserve, since a scoreboard has thousands of cells
  record["problem_id"] = scoreboard.log().problems[problem].id;
  record["solved"] = cell.solved();
  if (is_icpc(scoreboard)) record["minute"] = cell.solved() ? json::value(cell.minute) : json::value();
  if (!is_icpc(scoreboard)) record["score"] = json_number(scoreboard.score(team, problem));
  record["judged"] = cell.judged;
  record["pending"] = cell.pending;
  record["first"] = cell.first;
  return record;
}

void add_total(json::object& record, const Scoreboard& scoreboard, const TeamTotal& total) {
  if (is_icpc(scoreboard))
    record.insert({{"solved", total.solved}, {"penalty_minutes", total.penalty_minutes}});
  if (!is_icpc(scoreboard)) record["score"] = json_number(total.score);
}

json::object problem_summary(const Scoreboard& scoreboard, std::size_t problem) {
  std::int64_t solved = 0;
  std::int64_t tried = 0;
  for (std::uint32_t team = 0; team < scoreboard.log().teams.size(); ++team) {
    const TeamCell& cell = scoreboard.cell(team, problem);
    solved += cell.solved() ? 1 : 0;
    tried += cell.judged + cell.pending > 0 ? 1 : 0;
  }
  const LoggedProblem& logged = scoreboard.log().problems[problem];
  return {{"id", logged.id}, {"label", logged.label}, {"solved", solved}, {"tried", tried}};
}

// For each cell, whether the freeze hides a submission that would be counted.
std::vector<bool> frozen_cells(const ContestLog& log, const Scoreboard& before) {
  std::vector<bool> hidden(log.teams.size() * log.problems.size());
  for (const ScoredSubmission& submission : log.submissions) {
    if (log.counts(submission) && log.rules.freezes(submission.time) &&
        !before.cell(submission.team, submission.problem).solved())
      hidden[submission.team * log.problems.size() + submission.problem] = true;
  }
  return hidden;
}

}  // namespace

json::object row_json(const Scoreboard& scoreboard, const RankedTeam& ranked) {
  const LoggedTeam& team = scoreboard.log().teams[ranked.team];
  json::object row{{"rank", ranked.rank}, {"team_id", team.id}, {"name", team.name}};
  add_total(row, scoreboard, scoreboard.total(ranked.team));
  json::array cells;
  cells.reserve(scoreboard.log().problems.size());
  for (std::size_t problem = 0; problem < scoreboard.log().problems.size(); ++problem)
    cells.emplace_back(cell_json(scoreboard, ranked.team, problem));
  row["problems"] = std::move(cells);
  return row;
}

json::object json_of(const Standings& standings, std::size_t first, std::size_t count) {
  const auto& [scoreboard, ranking] = standings;
  json::array problems;
  for (std::size_t problem = 0; problem < scoreboard.log().problems.size(); ++problem)
    problems.emplace_back(problem_summary(scoreboard, problem));
  json::array rows;
  for (std::size_t i = first; i < ranking.size() && rows.size() < count; ++i)
    rows.emplace_back(row_json(scoreboard, ranking[i]));
  json::object record{{"scoring", name_of(scoreboard.log().rules.scoring)}, {"teams", ranking.size()}};
  record["problems"] = std::move(problems);
  record["rows"] = std::move(rows);
  return record;
}

std::string csv_of(const Standings& standings, const TeamColumns& more) {
  const Scoreboard& scoreboard = standings.scoreboard;
  const ContestLog& log = scoreboard.log();
  std::vector<std::string> cells{"rank", "team_id", "name", is_icpc(scoreboard) ? "solved" : "score"};
  if (is_icpc(scoreboard)) cells.emplace_back("penalty_minutes");
  for (const LoggedProblem& problem : log.problems) {
    cells.insert(cells.end(), {problem.label + (is_icpc(scoreboard) ? " minute" : " score"),
                               problem.label + " judged", problem.label + " pending"});
  }
  cells.insert(cells.end(), more.headings.begin(), more.headings.end());
  const std::size_t width = cells.size();
  std::string text = std::string(csv_byte_order_mark) + csv_row(cells);
  for (const auto& [team, rank] : standings.ranking) {
    const TeamTotal total = scoreboard.total(team);
    cells = {std::to_string(rank), log.teams[team].id, log.teams[team].name,
             is_icpc(scoreboard) ? std::to_string(total.solved) : to_text(total.score)};
    if (is_icpc(scoreboard)) cells.push_back(std::to_string(total.penalty_minutes));
    for (std::size_t problem = 0; problem < log.problems.size(); ++problem) {
      const TeamCell& cell = scoreboard.cell(team, problem);
      const std::string minute = cell.solved() ? std::to_string(cell.minute) : "";
      cells.insert(cells.end(), {is_icpc(scoreboard) ? minute : to_text(scoreboard.score(team, problem)),
                                 std::to_string(cell.judged), std::to_string(cell.pending)});
    }
    if (const auto own = more.cells.find(log.teams[team].id); own != more.cells.end())
      cells.insert(cells.end(), own->second.begin(), own->second.end());
    cells.resize(width);
    text += csv_row(cells);
  }
  return text;
}

json::array race_json(const ContestLog& log, const std::vector<RankedTeam>& teams) {
  Scoreboard scoreboard(log);
  std::map<std::uint32_t, json::array> rises;
  for (const RankedTeam& ranked : teams) rises[ranked.team] = {};
  const auto height = [&](std::uint32_t team) {
    const TeamTotal total = scoreboard.total(team);
    return is_icpc(scoreboard) ? Decimal{total.solved * Decimal::one} : total.score;
  };
  for (const ScoredSubmission& submission : log.submissions) {
    if (!rises.contains(submission.team)) continue;
    const Decimal before = height(submission.team);
    scoreboard.add(submission);
    if (height(submission.team) == before) continue;
    rises[submission.team].emplace_back(json::object{{"second", submission.time / 1000},
                                                     {"value", json_number(height(submission.team))},
                                                     {"label", log.problems[submission.problem].label}});
  }
  json::array lines;
  for (const auto& [team, rank] : teams) {
    lines.emplace_back(json::object{{"rank", rank},
                                    {"team_id", log.teams[team].id},
                                    {"name", log.teams[team].name},
                                    {"rises", rises[team]}});
  }
  return lines;
}

json::object reveal_json(const ContestLog& log) {
  const ContestLog public_log = frozen(log);
  const Standings last = standings_of(log);
  Standings now = standings_of(public_log);
  json::object record = json_of(now);
  const std::vector<bool> hidden = frozen_cells(log, now.scoreboard);
  std::vector<std::size_t> next_cell(log.teams.size());
  json::array steps;
  for (std::size_t unsettled = now.ranking.size(); unsettled > 0;) {
    const auto lowest = now.ranking.begin() + static_cast<std::ptrdiff_t>(unsettled) - 1;
    const std::uint32_t team = lowest->team;
    std::size_t& problem = next_cell[team];
    while (problem < log.problems.size() && !hidden[team * log.problems.size() + problem]) ++problem;
    if (problem == log.problems.size()) {
      --unsettled;
      continue;
    }
    now.scoreboard.copy_cell(last.scoreboard, team, problem);
    const TeamTotal total = now.scoreboard.total(team);
    const auto risen_to = std::partition_point(now.ranking.begin(), lowest, [&](const RankedTeam& other) {
      const TeamTotal theirs = now.scoreboard.total(other.team);
      return now.scoreboard.is_ahead(theirs, total) ||
             (!now.scoreboard.is_ahead(total, theirs) && other.team < team);
    });
    json::object step{{"team_id", log.teams[team].id},
                      {"place", unsettled - 1},
                      {"to", risen_to - now.ranking.begin()},
                      {"cell", cell_json(now.scoreboard, team, problem++)}};
    add_total(step, now.scoreboard, total);
    steps.emplace_back(std::move(step));
    std::rotate(risen_to, lowest, lowest + 1);
  }
  record["steps"] = std::move(steps);
  record["final"] = json_of(last);
  return record;
}

}  // namespace judge
