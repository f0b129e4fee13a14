// Divides a source into its functions and what is between them, and those into statements.
#pragma once

#include <span>
#include <vector>

#include "similarity/reading/tokens.hpp"

namespace judge {

using TokenSpan = std::span<const CodeToken>;

struct CodeSection {
  std::vector<TokenSpan> statements;  // never empty. A function's first is its header
  bool is_function = false;
  // A function that is never called, or a constructor that only stores its arguments. Either is easy to add
  // to a copy.
  bool is_filler = false;
};

bool reads_input(TokenSpan statement);

// The result points into `tokens`.
std::vector<CodeSection> sections_of(TokenSpan tokens);

}  // namespace judge
