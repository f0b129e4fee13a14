// Move sets: which cells are one move apart.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridjudge/grid.hpp>

namespace gridjudge {

// A diagonal king move passes between two side cells. This says when blocked side cells forbid it.
enum class Corners {
  allowed,           // never: only the cell entered matters
  barred_by_both,    // when both side cells are blocked
  barred_by_either,  // when at least one is
};

namespace detail {

[[noreturn]] inline void throw_bad_offset(Point offset, const char* fault) {
  throw std::invalid_argument("the offset (" + describe(offset) + ") " + fault);
}

inline void require_offset(Point offset) {
  if (offset == Point{}) throw_bad_offset(offset, "does not move");
  for (const int length : {offset.row, offset.col, offset.layer}) {
    if (length < -max_cells || length > max_cells) throw_bad_offset(offset, "fits no grid");
  }
}

}  // namespace detail

// An ordered list of offsets and a corner rule. Searches try the offsets in order, which breaks their ties.
// Only six() and custom() can leave a layer.
class Moves {
 public:
  // Up, down, left, right.
  static Moves orthogonal() { return {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}, Corners::allowed}; }

  // The orthogonal moves, then the diagonals.
  static Moves king(Corners corners) {
    return {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, corners};
  }

  // A knight jumps over the cells in between.
  static Moves knight() {
    return {{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}, Corners::allowed};
  }

  // The orthogonal moves, then to the previous layer and the next.
  static Moves six() { return {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0, -1}, {0, 0, 1}}, Corners::allowed}; }

  // Any offsets; each jumps over the cells in between, and need not have its opposite in the list.
  // Throws std::invalid_argument for one that is zero, repeated, or longer than max_cells along an axis.
  static Moves custom(std::vector<Point> offsets) {
    for (const Point offset : offsets) {
      detail::require_offset(offset);
      if (std::ranges::count(offsets, offset) > 1) detail::throw_bad_offset(offset, "is repeated");
    }
    return {std::move(offsets), Corners::allowed};
  }

  const std::vector<Point>& offsets() const { return offsets_; }
  Corners corners() const { return corners_; }

  // Whether every move can be undone by another.
  bool symmetric() const {
    return std::ranges::all_of(
        offsets_, [&](Point offset) { return std::ranges::count(offsets_, Point{} - offset) > 0; });
  }

  friend bool operator==(const Moves&, const Moves&) = default;

 private:
  Moves(std::vector<Point> offsets, Corners corners) : offsets_(std::move(offsets)), corners_(corners) {}

  std::vector<Point> offsets_;
  Corners corners_;
};

// The `passable` predicate of a grid without walls.
inline constexpr auto any_cell = [](const auto&) { return true; };

namespace detail {

// How many of a move's two side cells must be passable.
inline int open_sides_needed(Corners corners, Point offset) {
  if (corners == Corners::allowed || offset.row == 0 || offset.col == 0) return 0;
  return corners == Corners::barred_by_both ? 1 : 2;
}

}  // namespace detail

// Calls visit(Point) for each passable cell that is one legal move from `from`, in the order of the offsets.
// Throws std::out_of_range if `from` is outside the grid. O(moves).
template <class T, class Passable, class Visit>
void for_each_move(const Grid<T>& grid, Point from, const Moves& moves, const Passable& passable,
                   Visit&& visit) {
  detail::require_inside(grid.shape(), from, "the start");
  const auto count_open = [&](Point side) { return passable(grid[side]) ? 1 : 0; };
  for (const Point offset : moves.offsets()) {
    const Point to = from + offset;
    if (!grid.contains(to) || !passable(grid[to])) continue;
    const int needed = detail::open_sides_needed(moves.corners(), offset);
    if (needed == 0 ||
        count_open({from.row, to.col, to.layer}) + count_open({to.row, from.col, to.layer}) >= needed) {
      visit(to);
    }
  }
}

}  // namespace gridjudge
