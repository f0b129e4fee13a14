#include "mutation/edits/analysis/variables.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "base/units.hpp"
#include "mutation/edits/analysis/dialect.hpp"
#include "mutation/edits/analysis/statements.hpp"

namespace judge::edits {
namespace {

constexpr int most_rank = 8;

// Places are written "type of the parent:field".
constexpr std::string_view places_of_parameters =
    "parameter_declaration:declarator optional_parameter_declaration:declarator formal_parameter:name "
    "lambda_expression:parameters inferred_parameters: formal_parameters: arrow_function:parameter "
    "parameters: lambda_parameters: default_parameter:name typed_parameter: typed_default_parameter:name";
constexpr std::string_view places_of_counters =
    "for_range_loop:declarator enhanced_for_statement:name for_in_statement:left for_statement:left "
    "for_in_clause:left";
constexpr std::string_view places_of_variables =
    "declaration:declarator field_declaration:declarator local_variable_declaration:declarator "
    "lexical_declaration: variable_declaration: assignment:left preproc_def:name";
constexpr std::string_view places_in_declarators =
    "init_declarator:declarator variable_declarator:name array_declarator:declarator "
    "pointer_declarator:declarator reference_declarator: assignment_pattern:left";
constexpr std::string_view places_in_patterns =
    "structured_binding_declarator: pattern_list: tuple_pattern: list_pattern: array_pattern: "
    "list_splat_pattern:";

bool is_at(const SyntaxNode& node, std::string_view places) {
  return is_among(concat({parent_of(node).type, ":", node.field}), places);
}

bool is_class_body(const SyntaxNode& node) {
  return is_among(node.type, "class_body field_declaration_list");
}

bool is_comprehension(const SyntaxNode& node) {
  return node.type.ends_with("_comprehension") || node.type == "generator_expression";
}

bool has_modifier(const SyntaxNode& declaration, std::string_view words) {
  return std::ranges::any_of(declaration.children, [&](const SyntaxNode* each) {
    return is_among(each->text, words) || (each->type == "modifiers" && has_modifier(*each, words));
  });
}

// Whether a Python function has `global name` or `nonlocal name`.
bool shares_name(const SyntaxNode& function, std::string_view name) {
  return std::ranges::any_of(body_of(function).children, [&](const SyntaxNode* statement) {
    return is_among(statement->type, "global_statement nonlocal_statement") &&
           std::ranges::count(statement->children, name, &SyntaxNode::text) > 0;
  });
}

// In a function, C++'s `vector<int> a(n);` is parsed as the declaration of a function.
bool is_constructed(const SyntaxNode& name) {
  return is_at(name, "function_declarator:declarator") && is_at(*name.parent, "declaration:declarator") &&
         name.enclosing(NodeKind::function) != nullptr;
}

const SyntaxNode& scope_of(const SourceVariable& variable, const SyntaxTree& tree) {
  const SyntaxNode& owner = *variable.owner;
  if (variable.is_parameter) return enclosing(*variable.declared, NodeKind::function);
  if (owner.type == "for_in_clause") return parent_of(owner);
  if (tree.grammar() == Grammar::python || owner.type == "variable_declaration") {
    const SyntaxNode& function = enclosing(owner, NodeKind::function);
    return exists(function) && !shares_name(function, variable.name) ? function : tree.root();
  }
  const SyntaxNode* scope = &owner;
  while (scope->parent != nullptr && scope->kind != NodeKind::block && scope->kind != NodeKind::loop &&
         !is_class_body(*scope) && !is_among(scope->type, "switch_block if_statement"))
    scope = scope->parent;
  return *scope;
}

// Whether a statement that always runs before `place` assigns to the variable.
bool is_surely_set(const SourceVariable& variable, const SyntaxNode& place) {
  return std::ranges::any_of(variable.uses, [&](const SyntaxNode* use) {
    const SyntaxNode& statement = statement_of(*use);
    return is_written(*use) && statement.kind == NodeKind::expression_statement &&
           statement.end <= place.begin && statement.parent->kind == NodeKind::block &&
           statement.parent->contains(is_gap(place) ? *place.parent : place);
  });
}

// The nearest lambda or class around it. Code in one cannot freely use the local variables outside it.
const SyntaxNode& closure_around(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  return !exists(parent) || parent.type == "lambda_expression" || is_class_body(parent)
             ? parent
             : closure_around(parent);
}

}  // namespace

bool is_value_name(const SyntaxNode& name) {
  const SyntaxNode& parent = parent_of(name);
  return name.kind == NodeKind::name && name.field != "name" &&
         !is_among(parent.type,
                   "function_declarator dotted_name scoped_identifier using_declaration global_statement "
                   "nonlocal_statement labeled_statement break_statement continue_statement method_reference "
                   "aliased_import preproc_params") &&
         &callee_of(parent) != &name;
}

const SyntaxNode& name_of_function(const SyntaxNode& function) {
  if (parent_of(function).type == "variable_declarator") return field_of(*function.parent, "name");
  const SyntaxNode& declarator = field_of(function, "declarator");
  return exists(declarator) ? field_of(declarator, "declarator") : field_of(function, "name");
}

VariableTable::VariableTable(const SyntaxTree& tree) : grammar_(tree.grammar()), aliases_(aliases_in(tree)) {
  for (const SyntaxNode& node : tree.nodes()) {
    if (node.kind == NodeKind::function && exists(name_of_function(node)))
      functions_.emplace(name_of_function(node).text, &node);
    if (node.kind == NodeKind::name || node.type == "field_identifier") declare(tree, node);
  }
  for (const SyntaxNode& node : tree.nodes()) {
    if (is_value_name(node) && !by_node_.contains(&node)) resolve(node);
  }
  infer_types();
}

void VariableTable::declare(const SyntaxTree& tree, const SyntaxNode& name) {
  SourceVariable variable{.name = name.text, .number = variables_.size(), .declared = &name};
  std::vector<std::string> lengths;
  const SyntaxNode* node = &name;
  for (; is_at(*node, places_in_declarators) || is_at(*node, places_in_patterns) || is_constructed(*node);
       node = node->parent) {
    const SyntaxNode& outer = *node->parent;
    variable.is_unpacked |= is_at(*node, places_in_patterns);
    if (is_among(outer.type, "array_declarator pointer_declarator"))
      lengths.emplace_back(field_of(outer, "size").text);
    lengths.resize(lengths.size() +
                   static_cast<std::size_t>(std::ranges::count(field_of(outer, "dimensions").text, '[')));
    if (outer.child("value") != nullptr) variable.value = outer.child("value");
  }
  variable.is_parameter = is_at(*node, places_of_parameters);
  variable.is_counter = is_at(*node, places_of_counters);
  if (!variable.is_parameter && !variable.is_counter && !is_at(*node, places_of_variables)) return;
  const SyntaxNode& owner = *node->parent;
  variable.owner = &owner;
  variable.scope = &scope_of(variable, tree);
  // A parameter of a prototype has no function of its own.
  if (!exists(*variable.scope) || (variable.is_parameter && body_of(*variable.scope).contains(name))) return;
  const auto [first, last] = by_name_.equal_range(name.text);
  if (std::any_of(first, last, [&](const auto& each) { return each.second->scope == variable.scope; }))
    return;

  if (owner.type == "assignment") variable.value = &field_of(owner, "right");
  if (variable.is_unpacked) {
    // In `a, b = 0, 1` each name has a value of its own.
    const SyntaxNodes names = name.parent->parts();
    const bool has_own = is_list(*variable.value) && variable.value->parts().size() == names.size();
    const auto position = static_cast<std::size_t>(std::ranges::find(names, &name) - names.begin());
    variable.value = has_own ? &part_of(*variable.value, position) : &no_node();
  } else {
    variable.type = parse_type(field_of(owner, "type").text, aliases_);
    lengths.resize(std::min<std::size_t>(lengths.size(), most_rank));
    for (const std::string& length : std::views::reverse(lengths))
      variable.type = {"[]", {variable.type}, length};
  }
  if (owner.type == "preproc_def" && parse_integer(aliases_.at(name.text))) variable.type = {"int"};
  variable.is_counter |= variable.scope->kind == NodeKind::loop;
  variable.is_constant = owner.type == "preproc_def" || has_modifier(owner, "const constexpr final");
  variable.is_member = is_class_body(*variable.scope) && !has_modifier(owner, "static");
  variable.must_be_set = owner.type == "local_variable_declaration" && !exists(*variable.value);
  SourceVariable& added = variables_.emplace_back(std::move(variable));
  by_name_.emplace(added.name, &added);
  by_node_.emplace(&name, &added);
}

void VariableTable::resolve(const SyntaxNode& name) {
  const SourceVariable* found = find(name.text, name);
  if (found == nullptr) return;
  SourceVariable& variable = variables_[found->number];
  by_node_.emplace(&name, &variable);
  variable.uses.push_back(&name);
  if (is_written(name)) ++variable.writes;
  // Java lets a lambda use a local variable only if it never changes.
  if (grammar_ == Grammar::java && !variable.is_global() && exists(closure_around(name)) &&
      !closure_around(name).contains(*variable.declared))
    variable.is_constant = true;
}

bool VariableTable::is_in_scope(const SourceVariable& variable, const SyntaxNode& place) const {
  return variable.scope->contains(is_gap(place) ? *place.parent : place) &&
         (!dialect_of(grammar_).is_typed || is_class_body(*variable.scope) ||
          variable.declared->begin <= place.begin);
}

const SourceVariable* VariableTable::of(const SyntaxNode& name) const {
  const auto found = by_node_.find(&name);
  return found == by_node_.end() ? nullptr : found->second;
}

const SourceVariable* VariableTable::find(std::string_view name, const SyntaxNode& place) const {
  const SourceVariable* innermost = nullptr;
  for (auto [each, last] = by_name_.equal_range(name); each != last; ++each) {
    const SourceVariable& variable = *each->second;
    if (is_in_scope(variable, place) && (innermost == nullptr || innermost->scope->contains(*variable.scope)))
      innermost = &variable;
  }
  return innermost;
}

bool VariableTable::can_read(const SourceVariable& variable, const SyntaxNode& place) const {
  if (!is_in_scope(variable, place) || find(variable.name, place) != &variable) return false;
  const SyntaxNode& function = enclosing(place, NodeKind::function);
  if (variable.is_member) return function.parent == variable.scope && !has_modifier(function, "static");
  if (is_comprehension(*variable.scope)) return !variable.owner->contains(place);
  if (dialect_of(grammar_).is_typed && !variable.is_global() && exists(closure_around(place)) &&
      !closure_around(place).contains(*variable.declared))
    return false;
  if (variable.must_be_set) return is_surely_set(variable, place);
  // A function may run after the variables that follow it are set.
  if (exists(function) && !function.contains(*variable.declared)) return true;
  if (variable.is_counter && variable.owner->kind == NodeKind::loop)
    return body_of(*variable.owner).begin <= place.begin;
  if (variable.is_unpacked) return variable.owner->end <= place.begin;
  return std::max(variable.declared->end, variable.value->end) <= place.begin;
}

bool VariableTable::can_write(const SourceVariable& variable, const SyntaxNode& place) const {
  if (variable.is_constant || !can_read(variable, place)) return false;
  // In Python, an assignment would make a new local variable for the whole function.
  const SyntaxNode& function = enclosing(place, NodeKind::function);
  return grammar_ != Grammar::python || !exists(function) || variable.scope == &function ||
         shares_name(function, variable.name);
}

bool VariableTable::can_copy(const SyntaxNode& code, const SyntaxNode& place) const {
  return std::ranges::all_of(nodes_in(code, NodeKind::name), [&](const SyntaxNode* name) {
    const SourceVariable* variable = of(*name);
    if (variable == nullptr) {
      const bool needs_order = grammar_ == Grammar::c || grammar_ == Grammar::cpp;
      return !needs_order || function_named(name->text).begin <= place.begin;
    }
    // Java does not let one local variable hide another.
    if (code.contains(*variable->scope)) {
      const SourceVariable* outer = find(name->text, place);
      return grammar_ != Grammar::java || outer == nullptr || outer->is_global();
    }
    return is_written(*name) ? can_write(*variable, place) : can_read(*variable, place);
  });
}

const SyntaxNode& VariableTable::function_named(std::string_view name) const {
  const auto found = functions_.find(name);
  return found == functions_.end() ? no_node() : *found->second;
}

std::vector<const SourceVariable*> VariableTable::parameters_of(const SyntaxNode& function) const {
  std::vector<const SourceVariable*> parameters;
  const SyntaxNode& declarator = field_of(function, "declarator");
  for (const SyntaxNode* name :
       nodes_in(field_of(exists(declarator) ? declarator : function, "parameters"))) {
    const SourceVariable* variable = of(*name);
    if (variable != nullptr && variable->declared == name) parameters.push_back(variable);
  }
  return parameters;
}

}  // namespace judge::edits
