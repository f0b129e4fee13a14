// How something spreads from one or many cells, one move in each step.
#pragma once

#include <algorithm>

#include <gridjudge/spread.hpp>

#include "testset/builtins/portable/definition.hpp"

namespace judge::builtins {

inline gridjudge::Spread find_spread(const Rules& rules, const Query& query) {
  if (rules.sources) return gridjudge::spread(query.grid, *rules.sources, rules.moves, rules.through);
  // A cell may have any value, so no value is free to mark the source in a copy of the grid.
  constexpr int blocked = 0;
  constexpr int open = 1;
  constexpr int source = 2;
  gridjudge::Grid<int> kinds = query.grid;
  for (int& cell : kinds) cell = rules.through(cell) ? open : blocked;
  kinds[query.from] = source;
  return gridjudge::spread(kinds, Cells{{CellRange{source, source}}}, rules.moves,
                           Cells{{CellRange{open, open}}});
}

inline std::string spread_answer(const Rules& rules, const gridjudge::Spread& spread) {
  if (spread.unreached > 0 && rules.unreachable) return *rules.unreachable;
  std::string answer;
  for (const std::string& item : rules.report) {
    if (item == "steps") append_number(rules, answer, spread.last_step);
    if (item == "unreached") append_number(rules, answer, spread.unreached);
    if (item == "reached")
      append_number(rules, answer, std::ranges::count_if(spread.step, [](int step) { return step >= 0; }));
  }
  return answer;
}

inline std::string solve_spread(const Rules& rules, const Query& query) {
  return spread_answer(rules, find_spread(rules, query));
}

inline Definition spread() {
  return {.name = "spread",
          .keys = {{"from"},
                   {"through"},
                   {"report", {"steps", "reached", "unreached"}},
                   optional_key("separator"),
                   optional_key("unreached")},
          .solve = solve_spread,
          .search = Search::spread};
}

}  // namespace judge::builtins
