#pragma once

#include <vector>

#include "mutation/edit.hpp"
#include "mutation/syntax_tree.hpp"

namespace judge {

// Every edit that may undo a slip in this source, the cheapest first. No two give the same text.
std::vector<Edit> likely_edits(const SyntaxTree& tree);

}  // namespace judge
