// Tables in which the value of each cell follows from the values of the cells next to it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace gridjudge {

// The count that stands for every number of routes that does not fit in 64 bits.
inline constexpr std::uint64_t too_many_routes = std::numeric_limits<std::uint64_t>::max();

namespace detail {

// The cells that can be reached from `from`, each after all of those that have a move to it.
template <class Next>
std::vector<Point> topological_order(Shape shape, Point from, const Next& next) {
  require_inside(shape, from, "the start");
  Grid<int> moves_in(shape);
  std::vector<Point> reached{from};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    next(Point{reached[index]}, [&](Point to) {
      if (moves_in.at(to)++ == 0 && to != from) reached.push_back(to);
    });
  }
  std::vector<Point> order;
  if (moves_in[from] == 0) order.push_back(from);
  for (std::size_t index = 0; index < order.size(); ++index) {
    next(Point{order[index]}, [&](Point to) {
      if (--moves_in[to] == 0) order.push_back(to);
    });
  }
  if (order.size() < reached.size())
    throw std::invalid_argument("a route can return to a cell that it has left");
  return order;
}

}  // namespace detail

// The number of routes from `from` to each cell. next(cell, visit) calls visit(Point) once for each move from
// that cell, and must list the same moves every time. A count stops at too_many_routes, which does not affect
// the cells that have fewer routes. With a `modulus` other than 0, the counts are remainders instead.
// Throws std::out_of_range for a cell outside the shape, and std::invalid_argument if a route from `from` can
// enter a cell twice. O(cells + moves) time, O(cells) memory.
template <class Next>
Grid<std::uint64_t> route_counts(Shape shape, Point from, const Next& next, std::uint32_t modulus = 0) {
  const std::vector<Point> order = detail::topological_order(shape, from, next);
  const auto add = [modulus](std::uint64_t first, std::uint64_t second) {
    return modulus == 0 ? first + std::min(second, too_many_routes - first) : (first + second) % modulus;
  };
  Grid<std::uint64_t> counts(shape);
  counts[from] = add(0, 1);
  for (const Point cell : order) next(cell, [&](Point to) { counts[to] = add(counts[to], counts[cell]); });
  return counts;
}

// For each cell, the number of cells on the longest route that starts there and always moves to a greater
// value. No cell is blocked, so a corner rule has no effect. O(cells log cells) time, O(cells) memory.
template <class T>
Grid<int> rising_lengths(const Grid<T>& grid, const Moves& moves) {
  std::vector<std::size_t> order(grid.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, std::greater{}, [&](std::size_t cell) { return grid[cell]; });
  Grid<int> lengths(grid.shape(), 1);
  for (const std::size_t cell : order) {
    for_each_move(grid, grid.point(cell), moves, any_cell, [&](Point to) {
      if (grid[to] > grid[cell]) lengths[cell] = std::max(lengths[cell], lengths[to] + 1);
    });
  }
  return lengths;
}

// For each cell, the side of the largest square of wanted cells that has its bottom right corner there; 0 if
// the cell is not wanted. A square lies within one layer. O(cells) time and memory.
template <class T, class Wanted>
Grid<int> square_sides(const Grid<T>& grid, const Wanted& wanted) {
  Grid<int> sides(grid.shape());
  const auto side_at = [&](Point at) { return sides.contains(at) ? sides[at] : 0; };
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (!wanted(grid[cell])) continue;
    const Point at = grid.point(cell);
    sides[cell] =
        1 + std::min({side_at(at - Point{1, 0}), side_at(at - Point{0, 1}), side_at(at - Point{1, 1})});
  }
  return sides;
}

}  // namespace gridjudge
