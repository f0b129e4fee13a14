#pragma once

#include <vector>

#include "explain/locations/location.hpp"
#include "mutation/syntax_tree.hpp"
#include "toolchain/crash.hpp"

namespace judge {

// The lines of a runtime's report that a learner should look at, best first. That is usually the innermost.
// `tree` may be null.
std::vector<FaultLocation> crash_lines(const Crash& crash, const SyntaxTree* tree);

}  // namespace judge
