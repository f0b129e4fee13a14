// Points, shapes and a flat grid of two or three dimensions.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace gridjudge {

// A cell's position, counted from 0, or the difference between two positions.
struct Point {
  int row = 0;
  int col = 0;
  int layer = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) {
    return {a.row + b.row, a.col + b.col, a.layer + b.layer};
  }
  friend constexpr Point operator-(Point a, Point b) {
    return {a.row - b.row, a.col - b.col, a.layer - b.layer};
  }
};

// The cells of a walk in order, both ends included.
using Route = std::vector<Point>;

// The sides of a grid. Cells are numbered in row-major order, one layer after another.
struct Shape {
  int rows = 0;
  int cols = 0;
  int layers = 1;

  constexpr std::size_t cells() const { return wide(rows) * wide(cols) * wide(layers); }

  constexpr bool contains(Point at) const {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols && at.layer >= 0 && at.layer < layers;
  }

  // The number of a cell. Unchecked: the shape must contain it.
  constexpr std::size_t index(Point at) const {
    return (wide(at.layer) * wide(rows) + wide(at.row)) * wide(cols) + wide(at.col);
  }

  // The inverse of index(). Unchecked: the number must be less than cells().
  constexpr Point point(std::size_t number) const {
    const std::size_t line = number / wide(cols);
    return {static_cast<int>(line % wide(rows)), static_cast<int>(number % wide(cols)),
            static_cast<int>(line / wide(rows))};
  }

  friend constexpr bool operator==(Shape, Shape) = default;

 private:
  static constexpr std::size_t wide(int value) { return static_cast<std::size_t>(value); }
};

// The most cells in a grid. It keeps every count of moves, and every position plus an offset, within an int.
inline constexpr int max_cells = 1 << 30;

namespace detail {

inline std::string describe(Shape shape) {
  const std::string plane = std::to_string(shape.rows) + "x" + std::to_string(shape.cols);
  return shape.layers == 1 ? plane : plane + "x" + std::to_string(shape.layers);
}

inline std::string describe(Point at) {
  const std::string plane = "row " + std::to_string(at.row) + ", col " + std::to_string(at.col);
  return at.layer == 0 ? plane : plane + ", layer " + std::to_string(at.layer);
}

inline Shape checked(Shape shape) {
  long long product = 1;
  for (const int side : {shape.rows, shape.cols, shape.layers}) {
    if (side < 0) throw std::invalid_argument("a " + describe(shape) + " grid has a negative side");
    product *= side == 0 ? 1 : side;
    if (product > max_cells) {
      throw std::invalid_argument("a " + describe(shape) + " grid is too large; the limit is 2^30 cells");
    }
  }
  return shape;
}

[[noreturn]] inline void throw_outside(Shape shape, Point at, const char* name) {
  throw std::out_of_range(name + (" (" + describe(at)) + ") is outside the " + describe(shape) + " grid");
}

inline void require_inside(Shape shape, Point at, const char* name) {
  if (!shape.contains(at)) throw_outside(shape, at, name);
}

inline void require_ends_inside(Shape shape, Point from, Point to) {
  require_inside(shape, from, "the start");
  require_inside(shape, to, "the goal");
}

}  // namespace detail

// One value for each cell of a shape, in a single block of memory.
template <class T>
class Grid {
 public:
  using value_type = T;
  using reference = typename std::vector<T>::reference;
  using const_reference = typename std::vector<T>::const_reference;

  Grid() = default;

  // Throws std::invalid_argument if a side is negative or there are more than max_cells cells.
  explicit Grid(Shape shape, T fill = T{}) : shape_(detail::checked(shape)), cells_(shape.cells(), fill) {}

  // Adopts values in row-major order. Throws std::invalid_argument unless there is one for each cell.
  static Grid from_cells(Shape shape, std::vector<T> cells) {
    if (detail::checked(shape).cells() != cells.size()) {
      throw std::invalid_argument("a " + detail::describe(shape) + " grid needs " +
                                  std::to_string(shape.cells()) + " cells, but got " +
                                  std::to_string(cells.size()));
    }
    Grid grid;
    grid.shape_ = shape;
    grid.cells_ = std::move(cells);
    return grid;
  }

  Shape shape() const { return shape_; }
  int rows() const { return shape_.rows; }
  int cols() const { return shape_.cols; }
  int layers() const { return shape_.layers; }
  std::size_t size() const { return cells_.size(); }
  bool contains(Point cell) const { return shape_.contains(cell); }

  // Unchecked.
  std::size_t index(Point cell) const { return shape_.index(cell); }
  Point point(std::size_t number) const { return shape_.point(number); }
  reference operator[](Point cell) { return cells_[index(cell)]; }
  const_reference operator[](Point cell) const { return cells_[index(cell)]; }
  reference operator[](std::size_t number) { return cells_[number]; }
  const_reference operator[](std::size_t number) const { return cells_[number]; }

  // Throws std::out_of_range if the cell is outside the grid.
  reference at(Point cell) {
    detail::require_inside(shape_, cell, "the cell");
    return (*this)[cell];
  }
  const_reference at(Point cell) const {
    detail::require_inside(shape_, cell, "the cell");
    return (*this)[cell];
  }

  auto begin() { return cells_.begin(); }
  auto end() { return cells_.end(); }
  auto begin() const { return cells_.begin(); }
  auto end() const { return cells_.end(); }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  Shape shape_;
  std::vector<T> cells_;
};

}  // namespace gridjudge
