#pragma once

#include <vector>

#include "problem/input/format.hpp"

namespace judge {

// The sets of values of which one of the format's grids may have only one cell, or one marker with a shape.
// They come from markers whose count is at most 1, and from rules such as `count(north, south) == 1`. A
// marker whose count needs a variable that has no value is left out.
std::vector<CellSet> unique_cells(const InputFormat& format, const GridFormat& grid, const Values& values);

}  // namespace judge
