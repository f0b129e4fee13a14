// The sizes that a source gives its arrays, as they are written and as numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mutation/edits/analysis/variables.hpp"
#include "problem/input/instance.hpp"

namespace judge {

struct DeclaredSize {
  std::string text;  // without white space
  int line = 0;      // where it is written, or where the constant that it names is defined
  std::optional<std::int64_t> value;
  bool is_constant = false;  // the value does not depend on the input
};

// One for each dimension, the outermost first. Empty if they are not plain to see, or the variable is given
// arrays of different sizes. A name that is not a constant is guessed to hold the one of `input`, the
// problem's variables, that has the same name in either case.
std::vector<DeclaredSize> sizes_of_array(const edits::SourceVariable& array,
                                         const edits::VariableTable& variables, const Values& input);

}  // namespace judge
