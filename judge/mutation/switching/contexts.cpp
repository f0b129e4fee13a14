#include "mutation/switching/contexts.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace judge {
namespace {

bool is_evaluated(const SyntaxNode& node) {
  switch (node.kind) {
    case NodeKind::name:
    case NodeKind::number:
    case NodeKind::boolean:
    case NodeKind::text:
    case NodeKind::binary:
    case NodeKind::unary:
    case NodeKind::conditional:
    case NodeKind::parentheses:
    case NodeKind::subscript:
    case NodeKind::member:
    case NodeKind::call: return !is_target(node);
    default:
      return is_among(node.type, "cast_expression array_creation_expression list_comprehension") ||
             (is_among(node.type, "list tuple array") && !is_target(node));
  }
}

bool is_used_as_condition(const SyntaxNode& node) {
  const SyntaxNode& parent = *node.parent;
  if (node.field == "condition")
    return parent.type != "switch_statement" && parent.type != "switch_expression";
  if (parent.kind == NodeKind::parentheses) return is_used_as_condition(parent);
  const SyntaxNode* sign = parent.child("operator");
  return sign != nullptr && is_among(sign->text, "&& || ! and or not");
}

// Java reasons about the flow after `while (true)`.
bool is_endless_condition(const SyntaxNode& node) {
  return is_used_as_condition(node) && is_among(node.text, "true (true)");
}

bool has_qualifier(const SyntaxNode& declaration, std::string_view qualifier) {
  return std::ranges::count(declaration.children, qualifier, &SyntaxNode::text) > 0;
}

// Whether a C or C++ compiler may need the value itself, as for the size of an array.
bool must_be_constant(Grammar grammar, const SyntaxNode& node) {
  bool is_in_list = false;
  for (const SyntaxNode* outer = node.parent; outer != nullptr; outer = outer->parent) {
    if (is_among(outer->type, "template_argument_list enumerator array_declarator ERROR")) return true;
    is_in_list = is_in_list || is_brace_list(*outer);
    if (outer->kind != NodeKind::declaration) continue;
    const bool is_static = outer->enclosing(NodeKind::function) == nullptr || has_qualifier(*outer, "static");
    return has_qualifier(*outer, "constexpr") ||
           (is_static && (grammar == Grammar::c || (has_qualifier(*outer, "const") && !is_in_list)));
  }
  return false;
}

bool is_initial_value(const SyntaxNode& node) {
  const SyntaxNode& parent = *node.parent;
  const SyntaxNode* holder = &parent;
  while (is_brace_list(*holder) || holder->kind == NodeKind::arguments) holder = holder->parent;
  return is_among(holder->type, "init_declarator variable_declarator dimensions_expr") ||
         (is_brace_list(parent) && holder->type == "array_creation_expression");
}

bool starts_statement(const SyntaxNode& node) {
  const SyntaxNode* statement = node.enclosing(NodeKind::expression_statement);
  return statement != nullptr && statement->begin == node.begin;
}

// Python cannot put a block where a statement shares its line.
bool has_own_lines(const SyntaxTree& tree, const SyntaxNode& node) {
  const std::string_view after = std::string_view(tree.text()).substr(node.end);
  const std::size_t next = after.find_first_not_of(" \t");
  return indentation_before(tree, node) && (next == std::string_view::npos || after[next] != ';');
}

}  // namespace

bool is_replaceable_value(const SyntaxTree& tree, const SyntaxNode& node) {
  if (node.parent == nullptr || !is_evaluated(node)) return false;
  const Grammar grammar = tree.grammar();
  // A method that is called through a conditional loses its object, and a line that starts with a parenthesis
  // continues the JavaScript statement before it.
  if (grammar == Grammar::python || grammar == Grammar::javascript)
    return node.field != "function" && node.field != "constructor" &&
           node.parent->kind != NodeKind::expression_statement &&
           (grammar == Grammar::python || !starts_statement(node));
  if (grammar == Grammar::java ? is_endless_condition(node) : must_be_constant(grammar, node)) return false;
  return is_used_as_condition(node) || node.field == "index" ||
         node.parent->type == "subscript_argument_list" || is_initial_value(node);
}

bool is_replaceable_statement(const SyntaxTree& tree, const SyntaxNode& node) {
  if (node.parent == nullptr) return false;
  if (tree.grammar() == Grammar::python)
    return is_in_block(node) && has_own_lines(tree, node) &&
           !is_among(node.type, "global_statement nonlocal_statement");
  const bool is_body = (node.field == "body" && node.parent->kind == NodeKind::loop) ||
                       (node.parent->kind == NodeKind::if_statement && node.field != "condition") ||
                       node.parent->type == "else_clause";
  const bool is_case = is_among(node.parent->type, "case_statement switch_case switch_block_statement_group");
  return (is_in_block(node) || is_body || is_case) &&
         (is_among(node.type, "labeled_statement switch_statement try_statement") ||
          node.kind == NodeKind::expression_statement || node.kind == NodeKind::if_statement ||
          node.kind == NodeKind::loop || node.kind == NodeKind::return_statement ||
          node.kind == NodeKind::jump || node.kind == NodeKind::block);
}

bool is_in_block(const SyntaxNode& node) {
  return node.parent != nullptr && node.parent->kind == NodeKind::block && !node.is_token;
}

bool is_target(const SyntaxNode& node) {
  const SyntaxNode& parent = *node.parent;
  if (node.field == "left") return parent.kind != NodeKind::binary;
  return parent.kind == NodeKind::update ||
         is_among(node.field, "name declarator key label parameter alias") ||
         parent.type.ends_with("_pattern") || parent.type.ends_with("parameters") ||
         is_among(parent.type,
                  "pattern_list typed_parameter global_statement nonlocal_statement delete_statement "
                  "dotted_name as_pattern_target");
}

bool is_brace_list(const SyntaxNode& node) {
  return is_among(node.type, "initializer_list array_initializer");
}

std::optional<std::string_view> indentation_before(const SyntaxTree& tree, const SyntaxNode& node) {
  const std::string_view before = std::string_view(tree.text()).substr(0, node.begin);
  const std::string_view indent = before.substr(before.rfind('\n') + 1);
  if (!trimmed(indent).empty()) return std::nullopt;
  return indent;
}

}  // namespace judge
