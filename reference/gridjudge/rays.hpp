// Straight lines through a grid: the cells in one direction until a stop, and runs of equal cells.
//
// `step` is the offset from one cell of a line to the next, such as {0, 1} for a row or {1, 1} for a
// diagonal. A longer step jumps over the cells in between. Every function throws std::invalid_argument for a
// step that is zero, or longer than max_cells along an axis.
#pragma once

#include <cstddef>
#include <vector>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace gridjudge {

// Where something stops that moves from `from` until the next cell is outside the grid or not passable. That
// is `from` itself if it cannot move. O(cells passed). Throws std::out_of_range if `from` is outside the
// grid.
template <class T, class Passable>
Point ray_end(const Grid<T>& grid, Point from, Point step, const Passable& passable) {
  detail::require_inside(grid.shape(), from, "the start");
  detail::require_offset(step);
  while (grid.contains(from + step) && passable(grid[from + step])) from = from + step;
  return from;
}

// The cells that it enters on the way, nearest first. `from` is not one of them, so there may be none.
template <class T, class Passable>
Route ray(const Grid<T>& grid, Point from, Point step, const Passable& passable) {
  const Point end = ray_end(grid, from, step, passable);
  Route cells;
  while (from != end) {
    from = from + step;
    cells.push_back(from);
  }
  return cells;
}

// Equal cells on one line, which cannot be extended at either end. Both ends are included.
struct CellRun {
  Point first;
  Point last;
  int length = 0;

  friend constexpr bool operator==(CellRun, CellRun) = default;
};

// All runs along `step`, in the row-major order of their first cells. Each cell is in exactly one. O(cells).
template <class T>
std::vector<CellRun> equal_runs(const Grid<T>& grid, Point step) {
  detail::require_offset(step);
  std::vector<CellRun> runs;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const auto is_equal = [&](Point at) { return grid.contains(at) && grid[at] == grid[cell]; };
    const Point first = grid.point(cell);
    if (is_equal(first - step)) continue;
    CellRun run{first, first, 1};
    for (; is_equal(run.last + step); ++run.length) run.last = run.last + step;
    runs.push_back(run);
  }
  return runs;
}

}  // namespace gridjudge
