// Gravity: the values of a grid fall in one direction until something stops them.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include <gridjudge/grid.hpp>

namespace gridjudge {

// Moves every value in `direction`, through cells that equal `empty`, until it meets the edge of the grid, a
// fixed value or a value that has stopped. Values that satisfy `is_fixed` never move; it is not asked about
// empty cells. Returns how many values moved. O(cells) time, O(1) memory. Throws std::invalid_argument unless
// `direction` is one step along one axis, such as {1, 0} for down.
template <class T, class IsFixed>
// NOLINTNEXTLINE(performance-unnecessary-value-param): a reference could be to a cell that changes
std::size_t fall(Grid<T>& grid, Point direction, std::type_identity_t<T> empty, const IsFixed& is_fixed) {
  const auto is_unit = [](int length) { return length == 1 || length == -1; };
  const auto [row, col, layer] = direction;
  if ((row != 0) + (col != 0) + (layer != 0) != 1 || !is_unit(row + col + layer)) {
    throw std::invalid_argument("(" + detail::describe(direction) + ") is not one step along one axis");
  }
  std::size_t moved = 0;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    // Each line of cells is handled once, from the end that the values fall towards.
    Point landing = grid.point(cell);
    if (grid.contains(landing + direction)) continue;
    for (Point at = landing; grid.contains(at); at = at - direction) {
      if (grid[at] == empty) continue;
      if (is_fixed(std::as_const(grid)[at])) landing = at;
      if (landing != at) {
        grid[landing] = std::move(grid[at]);
        grid[at] = empty;
        ++moved;
      }
      landing = landing - direction;
    }
  }
  return moved;
}

// The same, with no fixed values.
template <class T>
std::size_t fall(Grid<T>& grid, Point direction, std::type_identity_t<T> empty) {
  return fall(grid, direction, std::move(empty), [](const T&) { return false; });
}

}  // namespace gridjudge
