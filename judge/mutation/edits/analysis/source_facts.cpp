#include "mutation/edits/analysis/source_facts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>
#include <set>

#include "base/text/text.hpp"

namespace judge::edits {
namespace {

constexpr auto opposite_signs = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"<", ">="}, {">", "<="}, {"==", "!="}, {"===", "!=="}, {"in", "not in"}});

constexpr std::size_t most_table_entries = 9;

constexpr std::string_view predefined_names =
    "abs all any bool chr dict divmod enumerate exit filter float input int iter len list map max min next "
    "open ord pow "
    "print range reversed round set sorted str sum tuple zip __name__ "
    "Array BigInt Infinity JSON Map Math Number Object Set String console parseInt process require undefined";

bool is_needed_by_compiler(const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(node);
  if (parent.type == "array_declarator") return node.field == "size";
  if (is_among(parent.type, "case_statement switch_case")) return node.field == "value";
  return node.type.starts_with("preproc_") || node.type.starts_with("import_") ||
         is_among(
             node.type,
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
    if (!is_statement(*node) || expression_of(*node).kind == NodeKind::text) continue;
    statements_.push_back(node);
    if (node->kind == NodeKind::expression_statement) semicolons += node->text.ends_with(';') ? 1 : -1;
    const std::string_view inner = indentation_of(*node);
    const std::size_t outer = indentation_of(owner_of(*node)).size();
    if (!has_step && inner.size() > outer) {
      indentation_step_ = inner.substr(outer);
      has_step = true;
    }
  }
  const std::set<const SyntaxNode*> changeable(nodes_.begin(), nodes_.end());
  cells_ = find_cells(tree.root(), variables);
  std::erase_if(cells_, [&](const CellMention& cell) {
    return !changeable.contains(cell.row) || is_in_table(*cell.row);
  });
  spaces_arithmetic_ = spaced >= 0;
  has_semicolons_ = !is(Grammar::python) && semicolons >= 0;
}

void SourceFacts::add_changeable(const SyntaxNode& node) {
  if (node.type == "ERROR" || is_needed_by_compiler(node)) return;
  if (const SourceVariable* variable =
          variables.of(field_of(node, is(Grammar::java) ? "name" : "declarator"))) {
    const bool is_compiled_in = std::ranges::any_of(
        variable->uses, [](const SyntaxNode* use) { return is_inside_what_compiler_needs(*use); });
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
  const SourceVariable* variable = variables.of(node);
  if (is_written(node) || (variable != nullptr && variable->declared == &node)) return false;
  if (!is(Grammar::cpp)) return true;
  if (field_of(parent_of(node), "declarator").type == "reference_declarator") return false;
  const SyntaxNode& call = call_with_argument(node);
  const std::vector<const SourceVariable*> parameters =
      variables.parameters_of(variables.function_named(callee_of(call).text));
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (&part_of(*node.parent, index) == &node)
      return parameters[index]->declared->parent->type != "reference_declarator";
  }
  return true;
}

std::vector<const SourceVariable*> SourceFacts::sizes_at(const SyntaxNode& place) const {
  std::vector<const SourceVariable*> sizes;
  for (const SourceVariable& variable : variables.all()) {
    if (affinity.is_size(variable) && variable.type.name == "int" && !is_literal(*variable.value) &&
        !variable.is_member && variables.can_read(variable, place) &&
        (!dialect.is_typed || place.enclosing(NodeKind::function) != nullptr))
      sizes.push_back(&variable);
  }
  if (sizes.size() > 3) sizes.resize(3);
  return sizes;
}

bool SourceFacts::can_omit(const SyntaxNode& statement) const {
  if (!is_statement(statement) || declares(statement) ||
      is_among(statement.type, "function_definition class_definition global_statement nonlocal_statement"))
    return false;
  const SyntaxNode& function = enclosing(statement, NodeKind::function);
  const bool is_last = &last_part_of(body_of(function)) == &statement ||
                       (never_ends_normally(last_part_of(body_of(function))) &&
                        last_part_of(body_of(function)).contains(statement));
  return std::ranges::none_of(nodes_in(statement), [&](const SyntaxNode* each) {
    const SourceVariable* variable = variables.of(*each);
    return (variable != nullptr && variable->must_be_set && is_written(*each) &&
            !statement.contains(*variable->declared)) ||
           (dialect.is_typed && is_last && each->kind == NodeKind::return_statement &&
            exists(part_of(*each, 0)));
  });
}

std::vector<std::string> SourceFacts::jumps_at(const SyntaxNode& node) const {
  std::vector<std::string> jumps;
  if (exists(loop_around(node))) jumps = {statement("continue")};
  // The code after an endless loop would be reached.
  if (exists(loop_around(node)) && !(is(Grammar::java) && never_ends_normally(loop_around(node))))
    jumps.push_back(statement("break"));
  const SyntaxNode& function = enclosing(node, NodeKind::function);
  if (exists(function) && (!dialect.is_typed || field_of(function, "type").text == "void"))
    jumps.push_back(statement("return"));
  return jumps;
}

bool SourceFacts::is_start_value(const SyntaxNode& node) const {
  const SyntaxNode& parent = parent_of(node);
  if (parent.type == "list" || parent.type == "list_comprehension")
    return &part_of(parent, 0) == &node && !is_table(parent);
  if (parent.type == "expression_list") return parent.field == "right";
  if (is_call_of(call_with_argument(node), "fill")) return &last_part_of(parent) == &node;
  return (node.field == "value" && parent.type.ends_with("declarator") && !is_in_loop_header(node) &&
          (is_literal(node) || is_extreme_value(node))) ||
         (node.field == "right" && operator_of(parent).text == "=" &&
          (is_literal(node) || is_extreme_value(node)));
}

bool SourceFacts::is_loop_end(const SyntaxNode& node) const {
  const SyntaxNode& parent = parent_of(node);
  const bool is_range =
      is(Grammar::python) && is_call_of(call_with_argument(node), "range") && parent.parts().size() < 3;
  return is_in_loop_header(node) && &last_part_of(parent) == &node && (is_range || is_binary(parent, "< <="));
}

bool SourceFacts::is_table(const SyntaxNode& node) const {
  if (!is_list(node) && !is_among(node.type, "dictionary object")) return false;
  const SyntaxNodes entries = node.parts();
  const bool is_inner = is_list(parent_of(node)) || parent_of(node).type == "pair";
  const auto is_entry = [&](const SyntaxNode* each) {
    const SyntaxNode& value = each->type == "pair" ? field_of(*each, "value") : *each;
    return is_literal(value) ||
           (is_list(value) &&
            std::ranges::all_of(value.parts(), [](const SyntaxNode* part) { return is_literal(*part); }));
  };
  return node.type != "expression_list" && entries.size() <= most_table_entries &&
         std::ranges::all_of(entries, is_entry) &&
         (entries.size() > 2 ||
          (entries.size() == 2 &&
           (is_inner ? parent_of(node).parts().size() > 1
                     : node.type != "tuple" && parent_of(node).kind != NodeKind::arguments)));
}

bool SourceFacts::is_in_table(const SyntaxNode& node) const {
  const SyntaxNode& parent = parent_of(node);
  return parent.type == "pair" || integer_of(parent) ? is_in_table(parent) : is_table(parent);
}

bool SourceFacts::is_predefined(std::string_view name) const {
  return is_among(name, predefined_names) ||
         std::ranges::any_of(tree.root().parts(), [&](const SyntaxNode* each) {
           return (each->type.starts_with("import_") &&
                   (each->text.ends_with('*') || is_among(name, replace_all(each->text, ",", " ")))) ||
                  (each->type.starts_with("class_") && field_of(*each, "name").text == name);
         });
}

bool SourceFacts::may_have_function(std::string_view name) const {
  if (is_among(name, "popleft appendleft extend any all len sum append")) return is(Grammar::python);
  return name != "shift" || is(Grammar::javascript);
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

std::string SourceFacts::unindented(const SyntaxNode& statement) const {
  return replace_all(statement.text, concat({"\n", indentation_of(statement)}), "\n");
}

bool SourceFacts::starts_line(const SyntaxNode& node) const {
  return line_of(node).substr(indentation_of(node).size()).data() == node.text.data();
}

std::string SourceFacts::text_with(const SyntaxNode& node,
                                   const std::vector<std::pair<const SyntaxNode*, std::string>>& changes) {
  std::string text(node.text);
  for (const auto& [inner, changed] : std::views::reverse(changes))
    text.replace(inner->begin - node.begin, inner->text.size(), changed);
  return text;
}

std::string SourceFacts::arithmetic(std::string_view left, std::string_view sign,
                                    std::string_view right) const {
  const std::string_view space = spaces_arithmetic_ ? " " : "";
  return concat({left, space, sign, space, right});
}

std::string SourceFacts::plus(const SyntaxNode& node, std::int64_t amount) const {
  if (const auto value = integer_of(node))
    return fitted(node, std::to_string(*value + amount), Binding::prefix);
  const SyntaxNode* rest = &node;
  if (const auto term = integer_of(last_part_of(node)); term && is_binary(node, "+ -")) {
    amount += is_binary(node, "+") ? *term : -*term;
    rest = &part_of(node, 0);
  }
  if (amount == 0) return std::string(rest->text);
  const std::string sum =
      arithmetic(operand_text(*rest, Binding::sum), amount > 0 ? "+" : "-", std::to_string(std::abs(amount)));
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
        return {text_with(condition, {{&sign, std::string(sign.text == one ? other : one)}}),
                Binding::comparison};
    }
  }
  return {concat({dialect.not_sign, operand_text(condition, Binding::prefix)}),
          is(Grammar::python) ? Binding::word_not : Binding::prefix};
}

std::string SourceFacts::math_call(std::string_view name, std::string_view arguments) const {
  if (is(Grammar::c) ||
      (dialect.math_prefix.empty() && std::ranges::count(variables.all(), name, &SourceVariable::name) > 0))
    return "";
  const bool needs_namespace = is(Grammar::cpp) && !mentions("namespace std");
  if (needs_namespace && !mentions("std::")) return "";
  return concat({needs_namespace ? "std::" : dialect.math_prefix, name, "(", arguments, ")"});
}

std::string SourceFacts::statement(std::string_view code) const {
  return concat({code, has_semicolons_ ? ";" : ""});
}

std::string SourceFacts::if_header(std::string_view condition) const {
  if (is(Grammar::python)) return concat({"if ", condition, ":"});
  return concat({mentions("if(") ? "if(" : "if (", condition, ")"});
}

std::string SourceFacts::if_statement(std::string_view condition, std::string_view body) const {
  const std::string new_line = concat({"\n", indentation_step_});
  const std::string block = new_line + replace_all(body, "\n", new_line);
  if (is(Grammar::python)) return if_header(condition) + block;
  return if_header(condition) +
         (body.find('\n') == std::string_view::npos ? concat({" ", body}) : concat({" {", block, "\n}"}));
}

std::string SourceFacts::print_statement(std::string_view value) const {
  if (is(Grammar::cpp) && mentions("cout"))
    return concat({mentions("namespace std") ? "cout << " : "std::cout << ", value,
                   value.empty() ? "" : " << ", R"("\n";)"});
  if (is_c_or_cpp()) return value.empty() ? R"(printf("\n");)" : concat({R"(printf("%d\n", )", value, ");"});
  return statement(concat({is(Grammar::java)     ? "System.out.println("
                           : is(Grammar::python) ? "print("
                                                 : "console.log(",
                           value, ")"}));
}

}  // namespace judge::edits
