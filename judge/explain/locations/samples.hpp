// Reads what a sampler wrote while a slow program ran, and says where the time goes. The solution can write
// to the same log, so nothing in it is trusted.
#pragma once

#include <string_view>
#include <vector>

#include "explain/locations/location.hpp"
#include "mutation/syntax_tree.hpp"

namespace judge {

// The solution's own lines that were on the stack at one moment, innermost first. There is at least one.
using StackSample = std::vector<int>;

// Lines outside 1 to `last_line` are left out. If the run `was_stopped`, so is the first third of the
// samples: reading the input is a far smaller part of the whole run than of its start. Empty if too few are
// left.
std::vector<StackSample> read_samples(std::string_view log, int last_line, bool was_stopped);

// Up to three lines that each take a tenth of the time or more, the slowest first. The time in a library is
// charged to the line that called it. A recursive call that has nearly all the time under it comes before
// them. If the input `is_small`, the run should have ended at once, and the result is only the call or the
// loop that it does not get out of, if there is one. `tree` may be null.
std::vector<FaultLocation> slow_lines(const std::vector<StackSample>& samples, const SyntaxTree* tree,
                                      bool is_small);

}  // namespace judge
