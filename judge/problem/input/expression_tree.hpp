// An expression as a tree, for code that looks at its structure.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problem/input/expression.hpp"

namespace judge {

struct ExpressionTree {
  // "number", "variable", "measure", "compare", or an operator or function as the spec writes it.
  std::string operation;
  std::int64_t number = 0;
  std::string variable;
  Measure measure;
  std::vector<ExpressionTree> operands;
  std::vector<std::string> comparisons;  // each is between one operand and the next

  [[nodiscard]] bool is_number(std::int64_t value) const { return operation == "number" && number == value; }
};

ExpressionTree tree_of(const Expression& expression);

// The comparison with its two sides exchanged: ">" for "<".
std::string mirrored(std::string comparison);

}  // namespace judge
