#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mutation/edit.hpp"
#include "mutation/syntax_tree.hpp"

namespace judge {

// Up to 8,000 edits that may undo a slip in this source, the cheapest first. No two give the same text.
// `missed_answer` is the right answer to an input that the program fails, if that is one number.
std::vector<Edit> likely_edits(const SyntaxTree& tree,
                               std::optional<std::int64_t> missed_answer = std::nullopt);

}  // namespace judge
