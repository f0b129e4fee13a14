// The types of expressions. In Python and JavaScript, a variable's type is guessed from how it is used, and
// is "int" if nothing shows otherwise.
#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "mutation/edits/analysis/dialect.hpp"
#include "mutation/edits/analysis/statements.hpp"
#include "mutation/edits/analysis/variables.hpp"

namespace judge::edits {
namespace {

constexpr int most_guessed_rank = 4;

SourceType type_of_literal(const SyntaxNode& literal) {
  if (literal.kind == NodeKind::boolean) return {"bool"};
  if (literal.kind == NodeKind::text) return {literal.type.starts_with("char") ? "char" : "string"};
  if (literal.text.ends_with('L') || literal.text.ends_with('l')) return {"long"};
  const bool is_real =
      !literal.text.starts_with("0x") && literal.text.find_first_of(".eE") != std::string_view::npos;
  return {is_real ? "double" : "int"};
}

// The number of subscripts that this use shows a value to take.
int rank_shown_by(const SyntaxNode& use) {
  const SyntaxNode& whole = with_subscripts(use);
  const SyntaxNode& parent = parent_of(whole);
  const bool is_looped_over = whole.field == "right" && parent.type.starts_with("for_");
  const bool is_unpacked =
      whole.field == "right" && field_of(parent, "left").type.find("pattern") != std::string_view::npos;
  const bool is_container = parent.kind == NodeKind::member || is_looped_over || is_unpacked ||
                            is_call_of(call_with_argument(whole), "len sum sorted zip enumerate join");
  return static_cast<int>(indices_of(whole).size()) + static_cast<int>(is_container);
}

std::string_view name_of_class(const SyntaxNode& body) {
  const SyntaxNode& owner = parent_of(body);
  if (parent_of(owner).type == "type_definition") return field_of(*owner.parent, "declarator").text;
  return field_of(owner, "name").text;
}

}  // namespace

void VariableTable::infer_types() {
  for (SourceVariable& variable : variables_) {
    if (!dialect_of(grammar_).is_typed) {
      variable.type = type_from_use(variable);
    } else if (!variable.type.is_known() && variable.is_unpacked) {
      const bool is_index_somewhere = std::ranges::any_of(variable.uses, [](const SyntaxNode* use) {
        return is_index(*use) || is_binary(*use->parent, "+ -");
      });
      if (is_index_somewhere) variable.type = {"int"};
    } else if (!variable.type.is_known()) {
      variable.type = variable.is_counter && !exists(*variable.value)
                          ? type_of(field_of(*variable.owner, "right")).element()
                          : type_of(*variable.value);
    }
  }
}

SourceType VariableTable::type_from_use(const SourceVariable& variable) const {
  if (variable.value->kind == NodeKind::function || variable.value->kind == NodeKind::member) {
    if (!is_among(last_part_of(*variable.value).text, "length maxsize inf MAX_SAFE_INTEGER MIN_SAFE_INTEGER"))
      return {};
  }
  SourceType element = type_of(*variable.value);
  int rank = 0;
  for (; element.name == "[]"; ++rank) element = element.element();
  for (const SyntaxNode* use : variable.uses) {
    rank = std::max(rank, rank_shown_by(*use));
    // `a[i][j] = True` and `a == "L"` show what it holds.
    const SyntaxNode& parent = parent_of(with_subscripts(*use));
    const SyntaxNode& other = last_part_of(parent);
    if ((parent.kind == NodeKind::assignment || is_comparison(parent)) && is_literal(other) &&
        other.kind != NodeKind::unary)
      element = type_of_literal(other);
  }
  if (element.name == "string" && rank > 0) element = {"char"};
  if (!element.is_known() || element.is_number()) element = {"int"};
  return array_of(element, std::min(rank, most_guessed_rank));
}

std::map<std::string_view, SourceType> VariableTable::fields_of(const SourceType& type) const {
  std::map<std::string_view, SourceType> fields;
  if (type.name == "pair" && type.arguments.size() == 2) {
    fields = {{"first", type.arguments[0]}, {"second", type.arguments[1]}};
    for (const auto& [alias, text] : aliases_) {
      if (is_among(text, "first second")) fields.emplace(alias, fields.at(text));
    }
  }
  if (type.name == "Point") fields = {{"x", {"int"}}, {"y", {"int"}}};  // java.awt.Point
  bool is_own = false;
  for (const SourceVariable& variable : variables_) {
    if (!variable.is_member || name_of_class(*variable.scope) != type.name) continue;
    if (!std::exchange(is_own, true)) fields.clear();
    fields.emplace(variable.name, variable.type);
  }
  return fields;
}

SourceType VariableTable::type_of_call(const SyntaxNode& call) const {
  if (call.type == "object_creation_expression") return parse_type(field_of(call, "type").text, aliases_);
  const bool is_typed = dialect_of(grammar_).is_typed;
  const SyntaxNode& function = function_named(callee_of(call).text);
  if (exists(function) && !exists(receiver_of(call))) {
    if (is_typed) return parse_type(field_of(function, "type").text, aliases_);
    return {is_tested(call) ? "bool" : "int"};
  }
  if (is_call_of(call, "size length")) return {grammar_ == Grammar::cpp ? "size" : "int"};
  if (is_call_of(call, "nextInt parseInt int len ord sum Number floor"))
    return {is_typed && is_call_of(call, "floor") ? "double" : "int"};
  if (is_call_of(call, "nextLong parseLong")) return {"long"};
  if (is_call_of(call, "empty isEmpty contains containsKey equals has includes all any")) return {"bool"};
  if (is_call_of(call, "charAt")) return {"char"};
  if (is_call_of(call, "input str chr join strip rstrip trim readline readLine")) return {"string"};
  if (is_call_of(call, "min max abs")) {
    const SourceType first = type_of(part_of(field_of(call, "arguments"), 0));
    return !is_typed                                                     ? SourceType{"int"}
           : first == type_of(last_part_of(field_of(call, "arguments"))) ? first
                                                                         : SourceType{};
  }
  if (is_typed && is_call_of(call, "front back top at get peek poll pollFirst pollLast"))
    return type_of(receiver_of(call)).element();
  if (!is_typed && is_call_of(call, "list deque set dict sorted split map Array from fill slice Set Map"))
    return array_of({}, 1);
  return {};
}

SourceType VariableTable::type_of_binary(const SyntaxNode& binary) const {
  if (binding_of(binary) <= Binding::comparison && binding_of(binary) != Binding::bits) return {"bool"};
  const SourceType left = type_of(part_of(binary, 0));
  const SourceType right = type_of(part_of(binary, 1));
  if (left.name == "string" || (right.name == "string" && is_binary(binary, "+"))) return {"string"};
  if (!dialect_of(grammar_).is_typed) return left.name == "[]" ? left : SourceType{"int"};
  if (!left.is_scalar() || !right.is_scalar() || (left.name == "bool" && right.name == "bool")) return {};
  for (const std::string_view wide : {"double", "size", "long"}) {
    if (left.name == wide || right.name == wide) return {std::string(wide)};
  }
  return {"int"};
}

SourceType VariableTable::type_of(const SyntaxNode& expression) const {
  const bool is_typed = dialect_of(grammar_).is_typed;
  switch (expression.kind) {
    case NodeKind::name: return of(expression) == nullptr ? SourceType{} : of(expression)->type;
    case NodeKind::number:
    case NodeKind::boolean:
    case NodeKind::text: return type_of_literal(expression);
    case NodeKind::binary: return type_of_binary(expression);
    case NodeKind::unary:
      return is_negation(expression) ? SourceType{"bool"} : type_of(part_of(expression, 0));
    case NodeKind::update:
    case NodeKind::parentheses: return type_of(last_part_of(expression));
    case NodeKind::subscript: {
      const SourceType array = type_of(part_of(expression, 0));
      return index_of(expression).type == "slice" ? array : array.element();
    }
    case NodeKind::member: {
      const std::string_view field = last_part_of(expression).text;
      if (field == "length" && grammar_ != Grammar::cpp) return {"int"};
      const auto fields = fields_of(type_of(part_of(expression, 0)));
      return fields.contains(field) ? fields.at(field) : SourceType{};
    }
    case NodeKind::call: return type_of_call(expression);
    default: break;
  }
  if (expression.type == "cast_expression") return parse_type(field_of(expression, "type").text, aliases_);
  if (!is_typed && (is_list(expression) || is_among(expression.type, "list_comprehension dictionary set")))
    return array_of(type_of(part_of(expression, 0)), 1);
  return {};
}

}  // namespace judge::edits
