// The line that uses a bad index is seldom the one to change. This looks in the source for the line that made
// the array too small, or that let the index get too large.
#pragma once

#include <cstdint>
#include <vector>

#include "explain/locations/fault_report.hpp"
#include "mutation/syntax_tree.hpp"
#include "problem/input/instance.hpp"

namespace judge {

struct FailingInput {
  const Case* only_case = nullptr;  // null if there are several, or the input is raw
  std::int64_t size = 0;            // in cells and items, after shrinking
};

// `fault` must have an index. The result ends with its location, to which more may have been added. Before
// that comes the line of the cause, if one was found.
std::vector<FaultLocation> with_origin_of_index(const FaultReport& fault, const SyntaxTree& tree,
                                                const FailingInput& input);

}  // namespace judge
