// Reads the expressions of a statement, in any of the languages, into trees that are the same for the usual
// ways to rewrite one:
//
//   a < b, b > a, a >= b     comparisons that differ in order or are each other's negation
//   a == b, b != a, !(a)     likewise; `!` and parentheses are left out
//   a + b, b + a             sums and products in either order
//   a && b, a || b           the parts of a condition are separate expressions, as with nested `if`
//   cell.row, cell[0]        a field of a record, whatever kind of record it is
//   Cell(a, b), {a, b}       making such a record
//
// It is no parser of any language: whatever is not an operator or a bracket only separates expressions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "similarity/reading/tokens.hpp"

namespace judge {

struct ExpressionNode {
  enum class Kind : std::uint8_t {
    value,      // a variable, or a field of one
    constant,   // a literal, or a word of the language
    condition,  // parts joined by `&&` or `||`
    element,    // `a[i][j]`, whose first part is the array
    member,     // `a.size` or `a.push(b)`, whose first part is the object
    unordered,  // an operation for which the order of the parts does not matter
    ordered,
  };

  Kind kind = Kind::constant;
  std::uint64_t symbol = 0;  // of the operator or the constant
  std::uint32_t name = 0;    // of a variable, as in CodeToken
  std::vector<ExpressionNode> parts;
};

// The trees are less than 200 levels deep, whatever the tokens are.
std::vector<ExpressionNode> expressions_in(std::span<const CodeToken> statement);

}  // namespace judge
