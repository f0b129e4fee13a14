// Numbers the cells of a grid with padding around them, so that a move is one addition and no bounds check.
//
// Each row is followed by as many spare cells as the longest sideways move, and the same gap also lies to the
// left of the next row. Layers are kept apart by spare rows in the same way. A margin at each end takes the
// moves that leave the first and last cells.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace gridjudge::detail {

// A padded cell number, or the difference of two. A backward difference relies on unsigned wrap-around.
using Index = std::uint32_t;

// A move, and the two side cells that its corner rule looks at, as differences from the cell left.
struct Step {
  Index to;
  Index side_in_row;
  Index side_in_col;
  int open_sides_needed;
};

class Layout {
 public:
  // steps() may be asked only for the move sets given here.
  Layout(Shape shape, std::initializer_list<const Moves*> move_sets) : shape_(shape) {
    Point reach;
    for (const Moves* moves : move_sets) {
      for (const Point offset : moves->offsets()) {
        if (!fits(offset)) continue;
        const Point length = magnitude(offset);
        reach = {std::max(reach.row, length.row), std::max(reach.col, length.col),
                 std::max(reach.layer, length.layer)};
      }
    }
    padded_ = {shape.rows + reach.row, shape.cols + reach.col, shape.layers};
    margin_ = padded_.index(reach);
    if (size() > UINT32_MAX) {
      throw std::invalid_argument("a " + describe(shape) + " grid is too large for moves this long");
    }
  }

  Shape shape() const { return shape_; }
  std::size_t size() const { return padded_.cells() + 2 * margin_; }
  Index index(Point at) const { return static_cast<Index>(margin_ + padded_.index(at)); }
  Point point(Index cell) const { return padded_.point(cell - margin_); }

  // Leaves out the offsets that are too long to join two cells of this grid.
  std::vector<Step> steps(const Moves& moves) const {
    const auto difference = [&](Point offset) { return static_cast<Index>(padded_.index(offset)); };
    std::vector<Step> result;
    for (const Point offset : moves.offsets()) {
      if (!fits(offset)) continue;
      result.push_back({difference(offset), difference({0, offset.col}), difference({offset.row, 0}),
                        open_sides_needed(moves.corners(), offset)});
    }
    return result;
  }

  // Calls visit(first, padded_first, length) for each row, with the numbers of its first cell.
  template <class Visit>
  void for_each_row(Visit visit) const {
    for (int layer = 0; layer < shape_.layers; ++layer) {
      for (int row = 0; row < shape_.rows; ++row) {
        visit(shape_.index({row, 0, layer}), index({row, 0, layer}), static_cast<Index>(shape_.cols));
      }
    }
  }

  // Closes the gaps in place, so that a result never needs a second array.
  Grid<int> unpad(std::vector<int> values) const {
    for_each_row([&](std::size_t first, Index padded_first, Index length) {
      const int* row = values.data() + padded_first;
      if (first != padded_first) std::copy(row, row + length, values.data() + first);
    });
    values.resize(shape_.cells());
    return Grid<int>::from_cells(shape_, std::move(values));
  }

 private:
  static Point magnitude(Point offset) {
    return {std::max(offset.row, -offset.row), std::max(offset.col, -offset.col),
            std::max(offset.layer, -offset.layer)};
  }
  bool fits(Point offset) const { return shape_.contains(magnitude(offset)); }

  Shape shape_;
  Shape padded_;
  std::size_t margin_ = 0;
};

}  // namespace gridjudge::detail
