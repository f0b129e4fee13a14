// The parts of an expression, in any of the grammars.
//
// A part that is absent is a node with no type, text or children, so that these calls can be chained.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mutation/syntax_tree.hpp"

namespace judge::edits {

using SyntaxNodes = std::vector<const SyntaxNode*>;

const SyntaxNode& no_node();
inline bool exists(const SyntaxNode& node) { return !node.type.empty(); }
const SyntaxNode& parent_of(const SyntaxNode& node);
const SyntaxNode& field_of(const SyntaxNode& node, std::string_view field);
// Tokens are not counted.
const SyntaxNode& part_of(const SyntaxNode& node, std::size_t index);
const SyntaxNode& last_part_of(const SyntaxNode& node);
// The nearest node of that kind around this one.
const SyntaxNode& enclosing(const SyntaxNode& node, NodeKind kind);
// The node and all that are in it, in the order of the text.
SyntaxNodes nodes_in(const SyntaxNode& node);
SyntaxNodes nodes_in(const SyntaxNode& node, NodeKind kind);

const SyntaxNode& without_parentheses(const SyntaxNode& node);
const SyntaxNode& with_parentheses(const SyntaxNode& node);

// Of a binary or unary expression, an update or an assignment.
const SyntaxNode& operator_of(const SyntaxNode& node);
// Whether it is a binary expression with one of `signs`, which are separated by spaces.
bool is_binary(const SyntaxNode& node, std::string_view signs);
inline bool is_comparison(const SyntaxNode& node) { return is_binary(node, "< <= > >= == != === !=="); }
inline bool is_logical(const SyntaxNode& node) { return is_binary(node, "&& || and or"); }
bool is_negation(const SyntaxNode& node);
// The operands of a chain such as `a && b && c`. Any other expression is its own only operand.
SyntaxNodes operands_of(const SyntaxNode& node, std::string_view signs);
// The outermost binary expression that the node is in without parentheses, or the node.
const SyntaxNode& whole_formula(const SyntaxNode& node);

const SyntaxNode& index_of(const SyntaxNode& subscript);
// For `a[i][j]`: `a`, and then `i` and `j`. For `a`: the whole of `a[i][j]`.
const SyntaxNode& array_of(const SyntaxNode& node);
SyntaxNodes indices_of(const SyntaxNode& node);
const SyntaxNode& with_subscripts(const SyntaxNode& node);
bool is_index(const SyntaxNode& node);

// For `a.f(x)`: `f`, `a` and `x`.
const SyntaxNode& callee_of(const SyntaxNode& call);
const SyntaxNode& receiver_of(const SyntaxNode& call);
SyntaxNodes arguments_of(const SyntaxNode& call);
bool is_call_of(const SyntaxNode& node, std::string_view names);
// The call that has this node as an argument.
const SyntaxNode& call_with_argument(const SyntaxNode& node);
// A list, a tuple, or values in braces.
bool is_list(const SyntaxNode& node);

// Of a literal, which may have a minus sign.
std::optional<std::int64_t> integer_of(const SyntaxNode& node);
bool is_literal(const SyntaxNode& node);
// Whether it may stand for infinity: a large number, `INT_MAX`, `float("inf")`, or one of them negated.
bool is_extreme_value(const SyntaxNode& node);

// How tightly an expression holds together.
enum class Binding : std::uint8_t {
  loosest,
  choice,
  either,
  both,
  word_not,
  bits,
  comparison,
  shift,
  sum,
  product,
  prefix,
  power,
  tightest,
};

Binding binding_of(const SyntaxNode& node);
// `text`, in parentheses if it needs them to take the place of `node`.
std::string fitted(const SyntaxNode& node, std::string text, Binding binding);
// The node's text, in parentheses if it holds together less tightly than `least`.
std::string operand_text(const SyntaxNode& node, Binding least);

std::string concat(std::initializer_list<std::string_view> pieces);
// Without white space.
std::string compact(std::string_view text);
// The same, with "_" for each name and number, so that `x < n` and `y < 4` are alike.
std::string outline_of(std::string_view text);

}  // namespace judge::edits
