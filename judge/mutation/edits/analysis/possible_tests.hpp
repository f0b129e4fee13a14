// The tests that a person may have left out of a condition.
#pragma once

#include <string>
#include <vector>

#include "mutation/edits/analysis/source_facts.hpp"

namespace judge::edits {

struct PossibleTest {
  std::string text;      // can be an operand of "and"
  std::string opposite;  // can be an operand of "or"
  int cost = 0;
  bool checks_range = false;  // so it must come before the others
};

// Tests of the cells and indices that `code` mentions, and the source's own tests, that can be used at
// `place`.
std::vector<PossibleTest> possible_tests(const SourceFacts& facts, const SyntaxNode& code,
                                         const SyntaxNode& place);

}  // namespace judge::edits
