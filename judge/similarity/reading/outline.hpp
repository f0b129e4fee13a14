// Finds where a source's statements and functions start, without parsing it.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/reading/lexer.hpp"

namespace judge {

// Each kind is also one of those before it.
enum class Boundary : std::uint8_t {
  none,
  statement,  // also after `if (...)`, so that braces around a single statement make no difference
  section,    // the start of a class, or of what follows a class or a function. Sections can be reordered
  function,
};

struct Outline {
  std::vector<Boundary> boundaries;  // before each lexeme
  std::vector<bool> is_list_brace;   // for each lexeme, whether it is a brace as those of `{1, 2}`
};

Outline outline_of(const std::vector<Lexeme>& lexemes, const Lexicon& lexicon);

}  // namespace judge
