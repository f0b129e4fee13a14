// Quarter turns of a heading, and moving values round the edge of a rectangle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridjudge/grid.hpp>

namespace gridjudge {

// A heading is the offset of one step forward. This turns it anticlockwise, so up, {-1, 0}, becomes left. Any
// offset may be turned, and keeps its layer.
constexpr Point turned_left(Point heading) { return {-heading.col, heading.row, heading.layer}; }

// Clockwise: up becomes right.
constexpr Point turned_right(Point heading) { return {heading.col, -heading.row, heading.layer}; }

// Each cell on the edge of the rectangle once, clockwise from its top left corner `first` to the cell below
// that. A single row or column is listed from `first` to `last`. O(cells listed). Throws
// std::invalid_argument if `last` is above or left of `first`, or in another layer.
inline Route ring(Point first, Point last) {
  if (last.row < first.row || last.col < first.col || last.layer != first.layer) {
    throw std::invalid_argument("(" + detail::describe(first) + ") and (" + detail::describe(last) +
                                ") are not the top left and bottom right corners of a rectangle");
  }
  Route cells;
  Point at = first;
  for (; at.col < last.col; ++at.col) cells.push_back(at);
  for (; at.row < last.row; ++at.row) cells.push_back(at);
  if (first.row == last.row || first.col == last.col) {
    cells.push_back(at);
    return cells;
  }
  for (; at.col > first.col; --at.col) cells.push_back(at);
  for (; at.row > first.row; --at.row) cells.push_back(at);
  return cells;
}

// Each cell of the first layer once: the outermost ring, then the ring inside it, and so on. This is the
// clockwise spiral that starts in the top left corner and first goes right. O(cells listed).
inline Route spiral(Shape shape) {
  Route cells;
  for (int depth = 0; 2 * depth < shape.rows && 2 * depth < shape.cols; ++depth) {
    const Route edge = ring({depth, depth}, {shape.rows - 1 - depth, shape.cols - 1 - depth});
    cells.insert(cells.end(), edge.begin(), edge.end());
  }
  return cells;
}

// Moves each value `steps` places on along the cells, from the last round to the first; a negative number
// moves them back. The cells must be distinct. O(cells listed) time and memory. Throws std::out_of_range, and
// changes nothing, if one is outside the grid.
template <class T>
void rotate_along(Grid<T>& grid, const Route& cells, std::int64_t steps) {
  if (cells.empty()) return;
  std::vector<T> values;
  values.reserve(cells.size());
  for (const Point cell : cells) values.push_back(grid.at(cell));
  const auto count = static_cast<std::int64_t>(cells.size());
  const auto shift = static_cast<std::size_t>(steps % count + count);
  for (std::size_t place = 0; place < cells.size(); ++place) {
    grid[cells[(place + shift) % cells.size()]] = std::move(values[place]);
  }
}

}  // namespace gridjudge
