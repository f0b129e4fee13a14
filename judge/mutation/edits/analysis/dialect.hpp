// How each language writes the things that edits add.
#pragma once

#include <string_view>

#include "toolchain/languages/grammar.hpp"

namespace judge::edits {

struct Dialect {
  bool is_typed = false;        // variables are declared with their types
  bool has_truthiness = false;  // a number can be a condition
  std::string_view and_sign;
  std::string_view or_sign;
  std::string_view not_sign;
  std::string_view equal_sign;
  std::string_view unequal_sign;
  std::string_view true_word;
  std::string_view false_word;
  std::string_view math_prefix;   // before min, max and abs
  std::string_view large_number;  // fits in 32 bits, even when it is doubled
  std::string_view long_type;
  std::string_view end_program;  // in the main function
};

const Dialect& dialect_of(Grammar grammar);

}  // namespace judge::edits
