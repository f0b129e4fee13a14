#include "mutation/edits/analysis/expressions.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/text/text.hpp"
#include "base/units.hpp"

namespace judge::edits {
namespace {

constexpr std::int64_t largest_integer = 4'000'000'000;

constexpr auto bindings_of_signs = std::to_array<std::pair<std::string_view, Binding>>({
    {"|| or ??", Binding::either},
    {"&& and", Binding::both},
    {"& | ^", Binding::bits},
    {"<< >> >>>", Binding::shift},
    {"+ -", Binding::sum},
    {"* / // %", Binding::product},
    {"**", Binding::power},
});

Binding tighter_than(Binding binding) { return static_cast<Binding>(static_cast<int>(binding) + 1); }

Binding least_binding_at(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  const bool is_first = &part_of(parent, 0) == &node;
  if (parent.kind == NodeKind::binary) {
    const Binding outer = binding_of(parent);
    // Python's bit operators bind more tightly than its comparisons, and C's less.
    if (outer == Binding::bits) return Binding::shift;
    return is_logical(parent) || (is_first && outer != Binding::comparison) ? outer : tighter_than(outer);
  }
  if (parent.kind == NodeKind::unary || parent.type == "cast_expression") return binding_of(parent);
  if (parent.kind == NodeKind::conditional) return Binding::either;
  const bool is_postfix =
      parent.kind == NodeKind::subscript || parent.kind == NodeKind::member || parent.kind == NodeKind::call;
  return is_postfix && is_first ? Binding::tightest : Binding::loosest;
}

void add_nodes_in(const SyntaxNode& node, SyntaxNodes& found) {
  found.push_back(&node);
  for (const SyntaxNode* each : node.children) add_nodes_in(*each, found);
}

}  // namespace

const SyntaxNode& no_node() {
  static const SyntaxNode none;
  return none;
}

const SyntaxNode& parent_of(const SyntaxNode& node) {
  return node.parent == nullptr ? no_node() : *node.parent;
}

const SyntaxNode& field_of(const SyntaxNode& node, std::string_view field) {
  const SyntaxNode* found = node.child(field);
  return found == nullptr ? no_node() : *found;
}

const SyntaxNode& part_of(const SyntaxNode& node, std::size_t index) {
  for (const SyntaxNode* each : node.children) {
    if (!each->is_token && index-- == 0) return *each;
  }
  return no_node();
}

const SyntaxNode& last_part_of(const SyntaxNode& node) {
  for (const SyntaxNode* each : std::views::reverse(node.children)) {
    if (!each->is_token) return *each;
  }
  return no_node();
}

const SyntaxNode& enclosing(const SyntaxNode& node, NodeKind kind) {
  const SyntaxNode* found = node.enclosing(kind);
  return found == nullptr ? no_node() : *found;
}

SyntaxNodes nodes_in(const SyntaxNode& node) {
  SyntaxNodes found;
  add_nodes_in(node, found);
  return found;
}

SyntaxNodes nodes_in(const SyntaxNode& node, NodeKind kind) {
  SyntaxNodes found = nodes_in(node);
  std::erase_if(found, [&](const SyntaxNode* each) { return each->kind != kind; });
  return found;
}

const SyntaxNode& without_parentheses(const SyntaxNode& node) {
  const SyntaxNode* inner = &node;
  while (inner->kind == NodeKind::parentheses) inner = &last_part_of(*inner);
  return *inner;
}

const SyntaxNode& with_parentheses(const SyntaxNode& node) {
  const SyntaxNode* outer = &node;
  while (parent_of(*outer).kind == NodeKind::parentheses) outer = outer->parent;
  return *outer;
}

const SyntaxNode& operator_of(const SyntaxNode& node) {
  const auto found = std::ranges::find(node.children, true, &SyntaxNode::is_token);
  return found == node.children.end() ? no_node() : **found;
}

bool is_binary(const SyntaxNode& node, std::string_view signs) {
  return node.kind == NodeKind::binary && is_among(operator_of(node).text, signs);
}

bool is_negation(const SyntaxNode& node) {
  return node.kind == NodeKind::unary && is_among(operator_of(node).text, "! not");
}

SyntaxNodes operands_of(const SyntaxNode& node, std::string_view signs) {
  if (!is_binary(node, signs)) return {&node};
  SyntaxNodes found;
  for (const SyntaxNode* each : node.parts()) {
    const SyntaxNodes inner = operands_of(*each, signs);
    found.insert(found.end(), inner.begin(), inner.end());
  }
  return found;
}

const SyntaxNode& whole_formula(const SyntaxNode& node) {
  const SyntaxNode* outer = &node;
  while (parent_of(*outer).kind == NodeKind::binary) outer = outer->parent;
  return *outer;
}

const SyntaxNode& index_of(const SyntaxNode& subscript) {
  const SyntaxNode& index = part_of(subscript, 1);
  return index.type == "subscript_argument_list" ? part_of(index, 0) : index;
}

const SyntaxNode& array_of(const SyntaxNode& node) {
  const SyntaxNode* inner = &node;
  while (inner->kind == NodeKind::subscript) inner = &part_of(*inner, 0);
  return *inner;
}

SyntaxNodes indices_of(const SyntaxNode& node) {
  if (node.kind != NodeKind::subscript) return {};
  SyntaxNodes found = indices_of(part_of(node, 0));
  found.push_back(&index_of(node));
  return found;
}

const SyntaxNode& with_subscripts(const SyntaxNode& node) {
  const SyntaxNode* outer = &node;
  while (parent_of(*outer).kind == NodeKind::subscript && &part_of(*outer->parent, 0) == outer)
    outer = outer->parent;
  return *outer;
}

bool is_index(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  return parent.type == "subscript_argument_list" ||
         (parent.kind == NodeKind::subscript && &index_of(parent) == &node);
}

const SyntaxNode& callee_of(const SyntaxNode& call) {
  if (call.kind != NodeKind::call) return no_node();
  if (call.type == "method_invocation") return field_of(call, "name");
  const SyntaxNode& function = part_of(call, 0);
  const bool has_prefix = function.kind == NodeKind::member || function.type == "qualified_identifier";
  return has_prefix ? last_part_of(function) : function;
}

const SyntaxNode& receiver_of(const SyntaxNode& call) {
  if (call.type == "method_invocation") return field_of(call, "object");
  const SyntaxNode& function = part_of(call, 0);
  return call.kind == NodeKind::call && function.kind == NodeKind::member ? part_of(function, 0) : no_node();
}

SyntaxNodes arguments_of(const SyntaxNode& call) {
  const SyntaxNode& arguments = field_of(call, "arguments");
  if (arguments.type == "generator_expression") return {&arguments};
  return arguments.parts();
}

bool is_call_of(const SyntaxNode& node, std::string_view names) {
  return node.kind == NodeKind::call && is_among(callee_of(node).text, names);
}

const SyntaxNode& call_with_argument(const SyntaxNode& node) {
  return parent_of(node).kind == NodeKind::arguments ? parent_of(*node.parent) : no_node();
}

bool is_list(const SyntaxNode& node) {
  return !node.is_token &&
         is_among(node.type, "list tuple expression_list array array_initializer initializer_list");
}

std::optional<std::int64_t> integer_of(const SyntaxNode& node) {
  const bool has_sign = node.kind == NodeKind::unary && part_of(node, 0).kind == NodeKind::number;
  if (node.kind != NodeKind::number && !has_sign) return std::nullopt;
  const std::optional<std::int64_t> value = parse_integer(compact(node.text));
  if (!value || *value > largest_integer || *value < -largest_integer) return std::nullopt;
  return value;
}

bool is_literal(const SyntaxNode& node) {
  return node.kind == NodeKind::number || node.kind == NodeKind::boolean ||
         (node.kind == NodeKind::text && node.children.empty()) || integer_of(node).has_value();
}

bool is_extreme_value(const SyntaxNode& node) {
  if (node.kind == NodeKind::unary) return !is_negation(node) && is_extreme_value(part_of(node, 0));
  if (node.kind == NodeKind::number)
    return integer_of(node) ? integer_of(node) >= 99 : node.text.find('e') != std::string_view::npos;
  const std::string name = lower_case(node.kind == NodeKind::member ? last_part_of(node).text : node.text);
  return is_among(name,
                  "inf infinity int_max int_min max_value min_value maxsize max_int min_int max_safe_integer "
                  "min_safe_integer") ||
         (is_call_of(node, "float") && name.find("inf") != std::string::npos);
}

Binding binding_of(const SyntaxNode& node) {
  if (node.kind == NodeKind::binary) {
    for (const auto& [signs, binding] : bindings_of_signs) {
      if (is_binary(node, signs)) return binding;
    }
    return Binding::comparison;
  }
  if (node.type == "not_operator") return Binding::word_not;
  if (node.kind == NodeKind::unary || is_among(node.type, "cast_expression pointer_expression"))
    return Binding::prefix;
  if (node.kind == NodeKind::conditional) return Binding::choice;
  const bool is_loose = node.kind == NodeKind::assignment || node.kind == NodeKind::function ||
                        is_among(node.type, "comma_expression expression_list named_expression");
  return is_loose ? Binding::loosest : Binding::tightest;
}

std::string fitted(const SyntaxNode& node, std::string text, Binding binding) {
  // `a - -1` must not become `a--1`.
  const SyntaxNode& sign = operator_of(parent_of(node));
  const bool joins_signs = text.starts_with('-') && sign.text == "-" && sign.end == node.begin;
  return joins_signs || binding < least_binding_at(node) ? concat({"(", text, ")"}) : std::move(text);
}

std::string operand_text(const SyntaxNode& node, Binding least) {
  return binding_of(node) < least ? concat({"(", node.text, ")"}) : std::string(node.text);
}

std::string concat(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view each : pieces) text += each;
  return text;
}

std::string compact(std::string_view text) {
  std::string result(text);
  std::erase_if(result, is_space);
  return result;
}

std::string outline_of(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const bool is_of_word = is_letter(c) || is_digit(c) || c == '_';
    if (is_of_word && !result.ends_with('_')) result += '_';
    if (!is_of_word && !is_space(c)) result += c;
  }
  return result;
}

}  // namespace judge::edits
