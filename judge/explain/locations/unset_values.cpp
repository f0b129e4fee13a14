#include "explain/locations/unset_values.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "mutation/edits/analysis/variables.hpp"

namespace judge {
namespace {

bool uses_name(const SyntaxNode& node, std::string_view name) {
  return node.text == name ||
         std::ranges::any_of(node.children, [&](const SyntaxNode* part) { return uses_name(*part, name); });
}

// As in `cin >> name`, `scanf("%d", &name)`, `tie(name, other) = pair` and `name = 1`.
bool sets_variable(const SyntaxNode& name) {
  const SyntaxNode& parent = *name.parent;
  const std::string_view sign = parent.child("operator") == nullptr ? "" : parent.child("operator")->text;
  if (parent.kind == NodeKind::arguments)
    return parent.parent->text.starts_with("tie") || parent.parent->text.starts_with("std::tie");
  if (sign == ">>") return name.field == "right" && parent.text.find("cin") != std::string_view::npos;
  if (sign == "=") return name.field == "left" && !uses_name(*parent.children.back(), name.text);
  return sign == "&" && parent.type == "pointer_expression";
}

// Whether its first use sets it, outside any `if` that follows the declaration.
bool is_set_first(const SyntaxNode& declared, const SyntaxTree& tree) {
  const SyntaxNode* scope = declared.enclosing(NodeKind::block);
  const auto use = std::ranges::find_if(tree.nodes(), [&](const SyntaxNode& node) {
    return node.begin >= declared.end && node.kind == NodeKind::name && node.text == declared.text &&
           scope->contains(node);
  });
  if (use == tree.nodes().end()) return true;
  const SyntaxNode* branch = use->enclosing(NodeKind::if_statement);
  return sets_variable(*use) && (branch == nullptr || branch->contains(declared));
}

// The containers and strings of the standard library set their own values.
bool has_constructor(const SyntaxNode& type) {
  return type.type == "qualified_identifier" || type.type == "template_type"
             ? type.text.find("array") == std::string_view::npos
             : type.text.starts_with("string");
}

// The names in their declarations.
edits::SyntaxNodes unset_variables(const SyntaxTree& tree) {
  edits::SyntaxNodes found;
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.kind != NodeKind::declaration || node.enclosing(NodeKind::block) == nullptr ||
        node.text.starts_with("static") || has_constructor(edits::field_of(node, "type")))
      continue;
    for (const SyntaxNode* part : node.children) {
      if (part->field != "declarator" || is_among(part->type, "init_declarator function_declarator") ||
          (part->kind == NodeKind::name && is_set_first(*part, tree)))
        continue;
      const edits::SyntaxNodes names = edits::nodes_in(*part, NodeKind::name);
      found.push_back(names.empty() ? part : names[0]);
    }
  }
  return found;
}

// A constructor may leave a member out, and text that was not parsed may hold anything.
bool has_other_unset_memory(const SyntaxTree& tree) {
  return std::ranges::any_of(tree.nodes(), [](const SyntaxNode& node) {
    return is_among(node.type, "new_expression field_initializer_list ERROR") ||
           (node.kind == NodeKind::name && is_among(node.text, "malloc realloc"));
  });
}

}  // namespace

bool may_use_unset_value(const SyntaxTree& tree) {
  return has_other_unset_memory(tree) || !unset_variables(tree).empty();
}

std::optional<FaultLocation> unset_declaration(const SyntaxTree& tree, int line) {
  edits::SyntaxNodes suspects = unset_variables(tree);
  if (suspects.size() > 1 || has_other_unset_memory(tree)) {
    const edits::VariableTable variables(tree);
    std::erase_if(suspects, [&](const SyntaxNode* name) {
      const edits::SourceVariable* variable = variables.of(*name);
      return variable == nullptr || std::ranges::count(variable->uses, line, &SyntaxNode::line) == 0;
    });
  }
  if (suspects.size() != 1 || suspects[0]->line == line) return std::nullopt;
  return FaultLocation{suspects[0]->line, FaultLocation::Kind::sanitizer,
                       message("origin.unset", printable_line(abbreviated(suspects[0]->text)), line)};
}

}  // namespace judge
