#include "mutation/syntax_tree.hpp"

#include <tree_sitter/api.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text/text.hpp"

extern "C" {
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_python();
}

namespace judge {
namespace {

constexpr std::uint64_t most_parsing_microseconds = 10'000'000;

constexpr auto types_of_kinds = std::to_array<std::pair<NodeKind, std::string_view>>({
    {NodeKind::name, "identifier"},
    {NodeKind::number,
     "number_literal number integer float decimal_integer_literal hex_integer_literal "
     "binary_integer_literal decimal_floating_point_literal"},
    {NodeKind::boolean, "true false"},
    {NodeKind::text,
     "string string_literal char_literal character_literal raw_string_literal template_string"},
    {NodeKind::binary, "binary_expression binary_operator boolean_operator comparison_operator"},
    {NodeKind::unary, "unary_expression unary_operator not_operator"},
    {NodeKind::update, "update_expression"},
    {NodeKind::assignment,
     "assignment_expression augmented_assignment_expression assignment augmented_assignment"},
    {NodeKind::conditional, "conditional_expression ternary_expression"},
    {NodeKind::parentheses, "parenthesized_expression condition_clause"},
    {NodeKind::subscript, "subscript_expression array_access subscript"},
    {NodeKind::member, "field_expression field_access member_expression attribute"},
    {NodeKind::call, "call_expression method_invocation call object_creation_expression new_expression"},
    {NodeKind::arguments, "argument_list arguments"},
    {NodeKind::declaration,
     "declaration field_declaration local_variable_declaration lexical_declaration variable_declaration"},
    {NodeKind::expression_statement, "expression_statement"},
    {NodeKind::if_statement, "if_statement elif_clause"},
    {NodeKind::loop,
     "for_statement for_range_loop enhanced_for_statement for_in_statement while_statement do_statement"},
    {NodeKind::return_statement, "return_statement"},
    {NodeKind::jump, "break_statement continue_statement"},
    {NodeKind::block, "compound_statement block statement_block constructor_body module program"},
    {NodeKind::function,
     "function_definition method_declaration constructor_declaration function_declaration "
     "function_expression arrow_function method_definition lambda_expression lambda"},
});

const TSLanguage* language_of(Grammar grammar) {
  const std::array all{tree_sitter_c, tree_sitter_cpp, tree_sitter_java, tree_sitter_python,
                       tree_sitter_javascript};
  return all.at(static_cast<std::size_t>(grammar))();
}

NodeKind kind_of_type(std::string_view type) {
  static const std::map<std::string_view, NodeKind> kinds = [] {
    std::map<std::string_view, NodeKind> all;
    for (const auto& [kind, types] : types_of_kinds) {
      for (const std::string_view each : split_words(types)) all.emplace(each, kind);
    }
    return all;
  }();
  const auto found = kinds.find(type);
  return found == kinds.end() ? NodeKind::other : found->second;
}

NodeKind kind_of(const SyntaxNode& node, Grammar grammar) {
  if (node.is_token) return NodeKind::other;
  const bool is_after_dot = node.field == "field" || node.field == "attribute" ||
                            (node.field == "name" && node.parent->child("object") != nullptr);
  if (is_after_dot || (node.type == "program" && grammar == Grammar::java)) return NodeKind::other;
  return kind_of_type(node.type);
}

// Python's f"{x}" and JavaScript's `${x}`.
bool has_expressions_inside(TSNode text) {
  for (std::uint32_t index = 0; index < ts_node_named_child_count(text); ++index) {
    if (is_among(ts_node_type(ts_node_named_child(text, index)), "interpolation template_substitution"))
      return true;
  }
  return false;
}

// False if the tree is too deep or too large.
bool copy_nodes(TSTreeCursor& cursor, const SyntaxTree& tree, std::deque<SyntaxNode>& nodes,
                SyntaxNode* parent, int depth) {
  const TSNode from = ts_tree_cursor_current_node(&cursor);
  const std::string_view type = ts_node_type(from);
  if (type.ends_with("comment") || type == "line_continuation") return true;
  const char* field = ts_tree_cursor_current_field_name(&cursor);
  SyntaxNode& node = nodes.emplace_back();
  node.type = type;
  node.field = field == nullptr ? "" : field;
  node.is_token = !ts_node_is_named(from);
  node.begin = ts_node_start_byte(from);
  node.end = ts_node_end_byte(from);
  node.line = static_cast<int>(ts_node_start_point(from).row) + 1;
  node.parent = parent;
  node.kind = kind_of(node, tree.grammar());
  if (parent != nullptr) parent->children.push_back(&node);
  if ((node.kind != NodeKind::text || has_expressions_inside(from)) &&
      ts_tree_cursor_goto_first_child(&cursor)) {
    for (bool has_more = true; has_more; has_more = ts_tree_cursor_goto_next_sibling(&cursor)) {
      if (depth >= SyntaxTree::most_depth || nodes.size() >= SyntaxTree::most_nodes ||
          !copy_nodes(cursor, tree, nodes, &node, depth + 1))
        return false;
    }
    ts_tree_cursor_goto_parent(&cursor);
    // A Python block would otherwise end with the comments after it.
    if (!node.children.empty()) node.end = node.children.back()->end;
  }
  node.text = std::string_view(tree.text()).substr(node.begin, node.end - node.begin);
  return true;
}

}  // namespace

const SyntaxNode* SyntaxNode::child(std::string_view field_name) const {
  const auto found = std::ranges::find(children, field_name, &SyntaxNode::field);
  return found == children.end() ? nullptr : *found;
}

std::vector<const SyntaxNode*> SyntaxNode::parts() const {
  std::vector<const SyntaxNode*> found = children;
  std::erase_if(found, [](const SyntaxNode* each) { return each->is_token; });
  return found;
}

const SyntaxNode* SyntaxNode::enclosing(NodeKind wanted) const {
  const SyntaxNode* node = parent;
  while (node != nullptr && node->kind != wanted) node = node->parent;
  return node;
}

std::unique_ptr<const SyntaxTree> SyntaxTree::parse(Grammar grammar, std::string text) {
  if (text.size() > most_bytes) return nullptr;
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), language_of(grammar));
  ts_parser_set_timeout_micros(parser.get(), most_parsing_microseconds);
  const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> parsed(
      ts_parser_parse_string(parser.get(), nullptr, text.data(), static_cast<std::uint32_t>(text.size())),
      ts_tree_delete);
  if (!parsed) return nullptr;

  std::unique_ptr<SyntaxTree> tree(new SyntaxTree(grammar, std::move(text)));
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(parsed.get()));
  const bool is_whole = copy_nodes(cursor, *tree, tree->nodes_, nullptr, 0);
  ts_tree_cursor_delete(&cursor);
  if (!is_whole) return nullptr;
  return tree;
}

const SyntaxNode& SyntaxTree::around(std::size_t begin, std::size_t end) const {
  for (const SyntaxNode* node = &root();;) {
    const auto inner = std::ranges::find_if(
        node->children, [&](const SyntaxNode* each) { return each->begin <= begin && end <= each->end; });
    if (inner == node->children.end()) return *node;
    node = *inner;
  }
}

}  // namespace judge
