// Standings as JSON and CSV, and the data of the race chart and the reveal.
#pragma once

#include <map>

#include "base/formats/json.hpp"
#include "scoring/standings.hpp"

namespace judge {

json::object row_json(const Scoreboard& scoreboard, const RankedTeam& ranked);
// Has "scoring", "teams" (their number), "problems" (with how many teams solved and tried each), and up to
// `count` "rows" from the index `first`.
json::object json_of(const Standings& standings, std::size_t first = 0, std::size_t count = SIZE_MAX);

// Columns to put after those of the standings.
struct TeamColumns {
  std::vector<std::string> headings;
  std::map<std::string, std::vector<std::string>> cells;  // by the id of the team
};
std::string csv_of(const Standings& standings, const TeamColumns& more = {});

// For each of these teams, every second at which its solved count or its score rose.
json::array race_json(const ContestLog& log, const std::vector<RankedTeam>& teams);

// The frozen standings, the "final" ones, and the "steps" between them. Each step opens the leftmost frozen
// cell of the lowest team that has one. The team then moves from the row `place` to the row `to`, counted
// from 0.
json::object reveal_json(const ContestLog& log);

}  // namespace judge
