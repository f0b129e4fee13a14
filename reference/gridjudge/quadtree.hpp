// Divides a square grid into quarters, again and again, until the cells of each square are equal.
#pragma once

#include <bit>
#include <stdexcept>
#include <vector>

#include <gridjudge/grid.hpp>

namespace gridjudge {

// A square of cells, with both corners included.
struct QuadtreeNode {
  Point first;
  Point last;
  bool uniform = false;  // whether all its cells are equal; if not, it is divided

  friend bool operator==(QuadtreeNode, QuadtreeNode) = default;
};

namespace detail {

template <class T>
bool all_equal(const Grid<T>& grid, Point first, Point last) {
  for (Point at = first; at.row <= last.row; ++at.row) {
    for (at.col = first.col; at.col <= last.col; ++at.col) {
      if (grid[at] != grid[first]) return false;
    }
  }
  return true;
}

}  // namespace detail

// Every square in preorder: the whole grid comes first, and a square that is not uniform is followed by the
// squares of its top left, top right, bottom left and bottom right quarters. O(cells log cells) time and
// O(cells) memory. Throws std::invalid_argument unless the grid is one square layer whose side is a power
// of 2.
template <class T>
std::vector<QuadtreeNode> quadtree(const Grid<T>& grid) {
  const int side = grid.rows();
  if (grid.shape() != Shape{side, side} || !std::has_single_bit(static_cast<unsigned>(side))) {
    throw std::invalid_argument("a quadtree needs a square whose side is a power of 2, but the grid is " +
                                detail::describe(grid.shape()));
  }
  std::vector<QuadtreeNode> nodes;
  std::vector<QuadtreeNode> waiting{{{0, 0}, {side - 1, side - 1}}};
  while (!waiting.empty()) {
    QuadtreeNode node = waiting.back();
    waiting.pop_back();
    node.uniform = detail::all_equal(grid, node.first, node.last);
    nodes.push_back(node);
    if (node.uniform) continue;
    const int half = (node.last.row - node.first.row + 1) / 2;
    // The last quarter is pushed first, so that the first is taken first.
    for (const Point offset : {Point{half, half}, Point{half, 0}, Point{0, half}, Point{0, 0}}) {
      const Point first = node.first + offset;
      waiting.push_back({first, first + Point{half - 1, half - 1}});
    }
  }
  return nodes;
}

}  // namespace gridjudge
