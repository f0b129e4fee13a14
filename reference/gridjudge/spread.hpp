// Something that spreads from many cells at once, one move in each step: fire, ripeness, a thaw.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <gridjudge/detail/board.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/shortest_path.hpp>

namespace gridjudge {

struct Spread {
  Grid<int> step;             // when each cell is reached: 0 at a source, -1 if never
  int last_step = 0;          // the greatest of those, or 0 if nothing is reached
  std::size_t unreached = 0;  // passable cells that are never reached
};

// Spreads from every cell whose value satisfies `is_source` into cells whose value satisfies `passable`.
// A source need not be passable, and there need not be any. O(cells * moves) time, O(cells) memory.
template <class T, class IsSource, class Passable>
Spread spread(const Grid<T>& grid, const IsSource& is_source, const Moves& moves, const Passable& passable) {
  detail::Wave wave(grid, moves, passable);
  const detail::Layout& layout = wave.layout();
  std::size_t waiting = 0;
  layout.for_each_row([&](std::size_t first, detail::Index padded_first, detail::Index length) {
    for (detail::Index col = 0; col < length; ++col) {
      if (is_source(grid[first + col])) {
        wave.add_source(padded_first + col);
        ++waiting;
      } else {
        waiting += wave.board().passable(padded_first + col) ? 1U : 0U;
      }
    }
  });

  std::vector<int> steps(layout.size(), -1);
  int last_step = 0;
  wave.run([&](detail::Index cell, int step) {
    steps[cell] = last_step = step;
    --waiting;
    return true;
  });
  return {layout.unpad(std::move(steps)), last_step, waiting};
}

struct SpreadRace {
  Grid<int> danger;            // the step at which the spread reaches each cell, or -1
  Grid<int> walker;            // the step at which the walker does, or -1 if it cannot get there first
  std::optional<Route> route;  // a shortest safe route to a goal; of equally near goals, the first cell
};

// A walker starts at `from` and makes one move in each step of a spread(). It may be in a cell only before
// the step at which the spread reaches that cell. `is_goal` takes a Point.
// Throws std::out_of_range if `from` is outside the grid. O(cells * moves) time, O(cells) memory.
template <class T, class IsGoal, class IsSource, class Passable>
SpreadRace outrun(const Grid<T>& grid, Point from, const IsGoal& is_goal, const IsSource& is_source,
                  const Moves& moves, const Passable& passable) {
  // Only the last cell of a shortest route needs a check: a spread that caught the walker on the way could
  // follow the same route to its end.
  SpreadRace race{spread(grid, is_source, moves, passable).step, distance_map(grid, from, moves, passable),
                  std::nullopt};
  std::optional<Point> goal;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    int& arrival = race.walker[cell];
    if (race.danger[cell] >= 0 && race.danger[cell] <= arrival) arrival = -1;
    if (arrival < 0 || (goal && race.walker[*goal] <= arrival)) continue;
    if (is_goal(grid.point(cell))) goal = grid.point(cell);
  }
  if (goal) race.route = shortest_route(grid, from, *goal, moves, passable);
  return race;
}

}  // namespace gridjudge
