// The cells that can be reached from one cell: their order, their number, and painting them.
//
// `passable` is a predicate on a cell's value. The start is always reached, passable or not. A point outside
// the grid throws std::out_of_range. Everything here takes O(cells * moves) time and O(cells) memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include <gridjudge/detail/board.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace gridjudge {

// The cells reached from `from`, nearest first; ties go in the order of discovery.
template <class T, class Passable>
std::vector<Point> breadth_first_order(const Grid<T>& grid, Point from, const Moves& moves,
                                       const Passable& passable) {
  detail::Wave wave(grid, from, moves, passable);
  std::vector<Point> order;
  wave.run([&](detail::Index cell, int) {
    order.push_back(wave.layout().point(cell));
    return true;
  });
  return order;
}

// The cells reached from `from`, in the order in which a recursive search would enter them. The stack is on
// the heap, so a path may be as long as the grid is large.
template <class T, class Passable>
std::vector<Point> depth_first_order(const Grid<T>& grid, Point from, const Moves& moves,
                                     const Passable& passable) {
  detail::require_inside(grid.shape(), from, "the start");
  const detail::Layout layout(grid.shape(), {&moves});
  const std::vector<detail::Step> steps = layout.steps(moves);
  detail::Board board(grid, layout, passable);

  struct Frame {
    detail::Index cell;
    std::uint32_t steps_tried;
  };
  std::vector<Frame> stack{{layout.index(from), 0}};
  std::vector<Point> order{from};
  board.take(layout.index(from));
  while (!stack.empty()) {
    Frame& top = stack.back();
    if (top.steps_tried == steps.size()) {
      stack.pop_back();
      continue;
    }
    const detail::Step& step = steps[top.steps_tried++];
    const detail::Index next = top.cell + step.to;
    if (board.clears_corner(top.cell, step) && board.take(next)) {
      order.push_back(layout.point(next));
      stack.push_back({next, 0});
    }
  }
  return order;
}

// Whether some sequence of moves, perhaps empty, leads from `from` to `to`.
template <class T, class Passable>
bool reachable(const Grid<T>& grid, Point from, Point to, const Moves& moves, const Passable& passable) {
  return detail::Wave(grid, from, moves, passable).run_to(to).has_value();
}

// How many cells can be reached from `from`, itself included.
template <class T, class Passable>
std::size_t area(const Grid<T>& grid, Point from, const Moves& moves, const Passable& passable) {
  std::size_t count = 0;
  detail::Wave(grid, from, moves, passable).run([&](detail::Index, int) {
    ++count;
    return true;
  });
  return count;
}

// Sets to `paint` every cell that can be reached from `from` through cells equal to it, and returns how many
// there are. `paint` may be the value that they already have.
template <class T>
std::size_t flood_fill(Grid<T>& grid, Point from, const Moves& moves, std::type_identity_t<T> paint) {
  const T original = grid.at(from);
  detail::Wave wave(grid, from, moves, [&](const T& value) { return value == original; });
  std::size_t count = 0;
  wave.run([&](detail::Index cell, int) {
    grid[wave.layout().point(cell)] = paint;
    ++count;
    return true;
  });
  return count;
}

}  // namespace gridjudge
