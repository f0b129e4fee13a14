// Trying every way to choose some items, such as the cells to build on.
#pragma once

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include <gridjudge/grid.hpp>

namespace gridjudge {

// The cells whose value satisfies `wanted`, in row-major order. O(cells).
template <class T, class Wanted>
std::vector<Point> cells_where(const Grid<T>& grid, const Wanted& wanted) {
  std::vector<Point> cells;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (wanted(grid[cell])) cells.push_back(grid.point(cell));
  }
  return cells;
}

// Calls `visit` with a vector of each `count` of the items, which keep their order. The choices come in
// lexicographic order of their positions, so equal items count as different. There is one choice of no items,
// and no choice of more items than there are. O(count) time for each choice, and O(count) memory.
template <class T, class Visit>
void for_each_choice(const std::vector<T>& items, std::size_t count, Visit visit) {
  if (count > items.size()) return;
  const std::size_t left_out = items.size() - count;
  std::vector<std::size_t> positions(count);
  std::iota(positions.begin(), positions.end(), std::size_t{0});
  std::vector<T> chosen;
  while (true) {
    chosen.clear();
    for (const std::size_t position : positions) chosen.push_back(items[position]);
    visit(std::as_const(chosen));

    // Advance the last position that can still grow, and put the later ones directly after it.
    std::size_t place = count;
    while (place > 0 && positions[place - 1] == place - 1 + left_out) --place;
    if (place == 0) return;
    ++positions[place - 1];
    for (; place < count; ++place) positions[place] = positions[place - 1] + 1;
  }
}

}  // namespace gridjudge
