#include "service/painter/brush.hpp"

#include <algorithm>

#include "problem/input/parts/markers.hpp"

namespace judge {
namespace {

std::vector<Point> cells_of_marker(const Marker& marker, Point corner, const Grid<Cell>& grid) {
  std::vector<Point> cells;
  for (int row = corner.row; row < std::min(corner.row + marker.shape.rows, grid.rows()); ++row) {
    for (int col = corner.col; col < std::min(corner.col + marker.shape.cols, grid.cols()); ++col)
      cells.push_back({row, col, corner.layer});
  }
  return cells;
}

Point nearest_corner(const Marker& marker, Point wanted, const GridFormat& format, Shape shape,
                     const Values& values) {
  const int margin = format.border && *format.border != marker.cell ? 1 : 0;
  for (std::size_t axis = 0; axis < marker.within.size(); ++axis) {
    const Interval lines = lines_for(marker, axis, shape, values);
    const int length = shape.*shape_axes[axis];
    const int first = std::clamp(static_cast<int>(lines.low), margin, length - 1);
    const int last = std::min(static_cast<int>(lines.high), length - 1 - margin);
    int& line = wanted.*point_axes[axis];
    line = std::max(std::min(line, last - marker.shape.*shape_axes[axis] + 1), first);
  }
  return wanted;
}

void erase_markers_under(Grid<Cell>& grid, const GridFormat& format, const std::vector<Point>& cells,
                         Cell plain) {
  std::vector<bool> is_painted(grid.size());
  for (const Point cell : cells) is_painted[grid.index(cell)] = true;
  for (const Marker& marker : format.markers) {
    for (const Point corner : find_markers(marker, grid).corners) {
      const std::vector<Point> own = cells_of_marker(marker, corner, grid);
      if (std::ranges::none_of(own, [&](Point cell) { return is_painted[grid.index(cell)]; })) continue;
      for (const Point cell : own) grid[cell] = plain;
    }
  }
}

}  // namespace

void paint_stroke(Grid<Cell>& grid, const GridFormat& format, const Values& values,
                  const std::vector<CellSet>& unique, const std::vector<Point>& stroke, Cell brush,
                  Cell plain) {
  std::vector<Point> cells = stroke;
  if (format.distinct) {
    cells = {stroke.back()};
    std::ranges::replace(grid, brush, Cell{grid[stroke.back()]});
  }
  bool is_only = false;
  for (const CellSet& set : unique) {
    if (brush == plain || !set.has(brush)) continue;
    is_only = true;
    std::ranges::replace_if(grid, [&](Cell cell) { return set.has(cell); }, plain);
  }
  const auto listed = std::ranges::find(format.markers, brush, &Marker::cell);
  if (const Marker marker = listed == format.markers.end() ? Marker{brush} : *listed;
      is_only || !marker.is_plain())
    cells =
        cells_of_marker(marker, nearest_corner(marker, stroke.back(), format, grid.shape(), values), grid);
  erase_markers_under(grid, format, cells, plain);
  for (const Point cell : cells) {
    if (!format.on_border(grid.shape(), cell)) grid[cell] = brush;
  }
}

}  // namespace judge
