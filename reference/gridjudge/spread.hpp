// Something that spreads from many cells at once, one move in each step: fire, ripeness, a thaw.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include <gridjudge/detail/board.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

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

}  // namespace gridjudge
