#pragma once

#include <vector>

#include "problem/input/format.hpp"

namespace judge {

// Paints the cells of one stroke, of which there is at least one, by the grid's rules:
//
// - A marker with a shape or a place is put down whole, as near to the stroke's end as it may be, and is
//   erased whole if a part of it is painted over.
// - A brush that is in one of the `unique` sets paints only at the end, and erases the rest of its set.
// - In a grid of distinct numbers only the stroke's end is painted, and it swaps with the number's old cell.
void paint_stroke(Grid<Cell>& grid, const GridFormat& format, const Values& values,
                  const std::vector<CellSet>& unique, const std::vector<Point>& stroke, Cell brush,
                  Cell plain);

}  // namespace judge
