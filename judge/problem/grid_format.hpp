#pragma once

#include "problem/format.hpp"

namespace judge {

// One `grid`, `sparse` or `board` item of a spec's `input`. `format` has its variables, and the lines so far.
GridFormat read_grid_format(const Yaml::Entry& item, const InputFormat& format);

}  // namespace judge
