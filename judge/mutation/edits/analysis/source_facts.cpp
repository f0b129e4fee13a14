#include "mutation/edits/analysis/source_facts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text/text.hpp"

namespace judge::edits {
namespace {

constexpr auto opposite_signs = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"<", ">="}, {">", "<="}, {"==", "!="}, {"===", "!=="}, {"in", "not in"}});

bool is_needed_by_compiler(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  if (parent.type == "array_declarator") return node.field == "size";
  if (is_among(parent.type, "case_statement switch_case")) return node.field == "value";
  return node.type.starts_with("preproc_") || node.type.starts_with("import_") ||
         is_among(node.type,
                  "template_argument_list switch_label enumerator_list modifiers sizeof_expression parameter_list "
                  "using_declaration type_definition static_assert_declaration lambda_capture_specifier");
}

bool is_inside_what_compiler_needs(const SyntaxNode& node) {
  return exists(node) && (is_needed_by_compiler(node) || is_inside_what_compiler_needs(parent_of(node)));
}

}  // namespace

SourceFacts::SourceFacts(const SyntaxTree& source)
    : tree(source), dialect(dialect_of(source.grammar())), variables(source), affinity(source, variables) {
  add_changeable(tree.root());
  int spaced = 0;
  int semicolons = 0;
  bool has_step = false;
  for (const SyntaxNode* node : nodes_) {
    if (is_binary(*node, "+ -")) spaced += operator_of(*node).begin > part_of(*node, 0).end ? 1 : -1;
    if (!is_statement(*node)) continue;
    statements_.push_back(node);
    if (node->kind == NodeKind::expression_statement) semicolons += node->text.ends_with(';') ? 1 : -1;
    const std::string_view inner = indentation_of(*node);
    const std::size_t outer = indentation_of(owner_of(*node)).size();
    if (!has_step && inner.size() > outer) {
      indentation_step_ = inner.substr(outer);
      has_step = true;
    }
  }
  spaces_arithmetic_ = spaced >= 0;
  has_semicolons_ = !is(Grammar::python) && semicolons >= 0;
}

void SourceFacts::add_changeable(const SyntaxNode& node) {
  if (node.type == "ERROR" || is_needed_by_compiler(node)) return;
  if (const Variable* variable = variables.of(field_of(node, is(Grammar::java) ? "name" : "declarator"))) {
    const bool is_compiled_in = std::ranges::any_of(variable->uses, [](const SyntaxNode* use) { return is_inside_what_compiler_needs(*use); });
    if (variable->is_constant && is_compiled_in) return;
  }
  nodes_.push_back(&node);
  for (const SyntaxNode* each : node.children) add_changeable(*each);
}

SyntaxNodes SourceFacts::nodes(NodeKind kind) const {
  SyntaxNodes found = nodes_;
  std::erase_if(found, [&](const SyntaxNode* each) { return each->kind != kind; });
  return found;
}

bool SourceFacts::is_plain_value(const SyntaxNode& node) const {
  const Variable* variable = variables.of(node);
  if (is_written(node) || (variable != nullptr && variable->declared == &node)) return false;
  if (!is(Grammar::cpp)) return true;
  if (field_of(parent_of(node), "declarator").type == "reference_declarator") return false;
  const SyntaxNode& call = call_with_argument(node);
  const std::vector<const Variable*> parameters = variables.parameters_of(variables.function_named(callee_of(call).text));
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (&part_of(*node.parent, index) == &node) return parameters[index]->declared->parent->type != "reference_declarator";
  }
  return true;
}

std::vector<const Variable*> SourceFacts::sizes_at(const SyntaxNode& place) const {
  std::vector<const Variable*> sizes;
  for (const Variable& variable : variables.all()) {
    if (affinity.is_size(variable) && variable.type.name == "int" && !is_literal(*variable.value) &&
        !variable.is_member && variables.can_read(variable, place) &&
        (!dialect.is_typed || place.enclosing(NodeKind::function) != nullptr))
      sizes.push_back(&variable);
  }
  if (sizes.size() > 3) sizes.resize(3);
  return sizes;
}

bool SourceFacts::declares(const SyntaxNode& statement) const {
  return !is(Grammar::python) && !statement.type.ends_with("_statement") && statement.kind != NodeKind::loop;
}

std::string_view SourceFacts::line_of(const SyntaxNode& node) const {
  const std::string_view text = tree.text();
  const std::string_view rest = text.substr(text.substr(0, node.begin).rfind('\n') + 1);
  return rest.substr(0, rest.find('\n'));
}

std::string_view SourceFacts::indentation_of(const SyntaxNode& node) const {
  const std::string_view line = line_of(node);
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool SourceFacts::starts_line(const SyntaxNode& node) const {
  return line_of(node).substr(indentation_of(node).size()).data() == node.text.data();
}

std::string SourceFacts::text_with(const SyntaxNode& node, const std::vector<std::pair<const SyntaxNode*, std::string>>& changes) {
  std::string text(node.text);
  for (auto change = changes.rbegin(); change != changes.rend(); ++change)
    text.replace(change->first->begin - node.begin, change->first->text.size(), change->second);
  return text;
}

std::string SourceFacts::arithmetic(std::string_view left, std::string_view sign, std::string_view right) const {
  const std::string_view space = spaces_arithmetic_ ? " " : "";
  return concat({left, space, sign, space, right});
}

std::string SourceFacts::plus(const SyntaxNode& node, std::int64_t amount) const {
  if (const auto value = integer_of(node)) return fitted(node, std::to_string(*value + amount), Binding::prefix);
  const SyntaxNode* rest = &node;
  if (const auto term = integer_of(last_part_of(node)); term && is_binary(node, "+ -")) {
    amount += is_binary(node, "+") ? *term : -*term;
    rest = &part_of(node, 0);
  }
  if (amount == 0) return std::string(rest->text);
  const std::string sum = arithmetic(operand_text(*rest, Binding::sum), amount > 0 ? "+" : "-", std::to_string(std::abs(amount)));
  return fitted(node, sum, Binding::sum);
}

std::pair<std::string, Binding> SourceFacts::opposite_of(const SyntaxNode& condition) const {
  if (is_negation(condition)) {
    const SyntaxNode& inner = without_parentheses(part_of(condition, 0));
    return {std::string(inner.text), binding_of(inner)};
  }
  if (condition.kind == NodeKind::binary && condition.parts().size() == 2) {
    const SyntaxNode& sign = operator_of(condition);
    for (const auto& [one, other] : opposite_signs) {
      if (sign.text == one || sign.text == other)
        return {text_with(condition, {{&sign, std::string(sign.text == one ? other : one)}}), Binding::comparison};
    }
  }
  return {concat({dialect.not_sign, operand_text(condition, Binding::prefix)}),
          is(Grammar::python) ? Binding::word_not : Binding::prefix};
}

std::string SourceFacts::math_call(std::string_view name, std::string_view arguments) const {
  if (is(Grammar::c) || (dialect.math_prefix.empty() && std::ranges::count(variables.all(), name, &Variable::name) > 0)) return "";
  const bool needs_namespace = is(Grammar::cpp) && !mentions("namespace std");
  if (needs_namespace && !mentions("std::")) return "";
  return concat({needs_namespace ? "std::" : dialect.math_prefix, name, "(", arguments, ")"});
}

std::string SourceFacts::statement(std::string_view code) const { return concat({code, has_semicolons_ ? ";" : ""}); }

std::string SourceFacts::if_header(std::string_view condition) const {
  if (is(Grammar::python)) return concat({"if ", condition, ":"});
  return concat({mentions("if(") ? "if(" : "if (", condition, ")"});
}

}  // namespace judge::edits
