#include <algorithm>
#include <cctype>
#include <set>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr std::size_t most_other_literals = 6;

bool is_term(const SyntaxNode& node) { return is_binary(parent_of(node), "+ -"); }

// The cost of being off by one, which depends on what the value is for.
int cost_of_one(const SourceFacts& facts, const SyntaxNode& node) {
  const SyntaxNode& parent = parent_of(with_parentheses(node));
  if (is_in_loop_header(node) || facts.is_start_value(node)) return 17;
  if (is_comparison(parent) || printed_by(statement_of(node))) return 21;
  if (is_index(node) || parent.kind == NodeKind::assignment || parent.kind == NodeKind::return_statement)
    return 24;
  return parent.kind == NodeKind::binary ? 31 : 25;
}

Message slip_of_one(const SourceFacts& facts, const SyntaxNode& node) {
  if (is_in_loop_header(node)) return message("slip.loop_range");
  return facts.is_start_value(node) ? message("slip.start_value") : message("slip.off_by_one");
}

// `i < n + 1` is the same as `i <= n`, which is the simpler edit.
bool is_same_as_other_sign(const SyntaxNode& node, std::int64_t amount) {
  const SyntaxNode& parent = parent_of(node);
  if (!is_binary(parent, "< <= > >=") || parent.parts().size() != 2) return false;
  const bool is_left = &part_of(parent, 0) == &node;
  const bool has_number = integer_of(node) || (is_binary(node, "+ -") && integer_of(last_part_of(node)));
  if (is_left) return !has_number;
  return !has_number && (amount > 0) == is_binary(parent, "< >=");
}

void propose_off_by_one(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const bool is_number = integer_of(node).has_value();
  const bool has_number = is_number || (is_binary(node, "+ -") && integer_of(last_part_of(node)));
  const int cost = cost_of_one(facts, node) + (has_number ? 0 : 2);
  for (const std::int64_t amount : {1, -1, 2, -2}) {
    const bool is_far = std::abs(amount) == 2;
    if (is_same_as_other_sign(node, amount) || (is_far && !has_number && !is_in_loop_header(node))) continue;
    list.replace(node, facts.plus(node, amount),
                 {slip_of_one(facts, node), cost + (is_far ? 12 : 0), "+" + std::to_string(amount)});
  }
}

// A best value so far must start beyond every real one.
void propose_start_values(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const std::string large(facts.dialect.large_number);
  const bool is_extreme = is_extreme_value(node);
  for (const std::string& text :
       {std::string("0"), std::string("1"), std::string("-1"), large, "-" + large}) {
    const bool is_small = text.size() <= 2;
    list.replace(node, fitted(node, text, Binding::prefix),
                 {message("slip.start_value"), is_small ? (is_extreme ? 19 : 22) : 24, "start at " + text});
  }
}

void propose_variables_for_number(const SourceFacts& facts, const SyntaxNode& node, std::int64_t value,
                                  EditList& list) {
  const bool is_bound = is_in_loop_header(node) || is_comparison(parent_of(whole_formula(node)));
  for (const SourceVariable* size : facts.sizes_at(node)) {
    const EditReason reason{message("slip.fixed_size"), value >= 2 ? (is_bound ? 21 : 29) : 41,
                            concat({node.text, " to size"})};
    list.replace(node, std::string(size->name), reason);
    if (is_bound || is_index(node))
      list.replace(node, fitted(node, facts.arithmetic(size->name, "-", "1"), Binding::sum),
                   {reason.slip, reason.cost + 4});
  }
  for (const SourceVariable& variable : facts.variables.all()) {
    if (variable.type.name != "int" || !facts.variables.can_read(variable, node) ||
        facts.affinity.is_size(variable))
      continue;
    // An inner loop often starts at the counter of an outer one.
    const bool is_near = (variable.is_counter && is_in_loop_header(node)) || variable.is_parameter;
    list.replace(node, std::string(variable.name),
                 {message("slip.wrong_value"), is_near ? 33 : 44, concat({node.text, " to variable"})});
  }
}

void propose_for_integer(const SourceFacts& facts, const SyntaxNode& node,
                         const std::set<std::int64_t>& others, EditList& list) {
  const std::optional<std::int64_t> value = integer_of(node);
  if (!is_term(node)) propose_off_by_one(facts, node, list);
  if (facts.is_start_value(node) && (value || is_extreme_value(node)))
    propose_start_values(facts, node, list);
  if (!value && !is_term(node) && facts.is_loop_end(node))
    list.replace(node, facts.arithmetic("2", "*", operand_text(node, Binding::product)),
                 {message("slip.loop_range"), 28, "double"});
  if (!value) {
    if (node.kind == NodeKind::name && !is_term(node)) {
      for (const std::string number : {"0", "1"})
        list.replace(node, number,
                     {message("slip.wrong_value"), is_in_loop_header(node) ? 30 : 38,
                      concat({node.text, " ", number})});
    }
    return;
  }
  propose_variables_for_number(facts, node, *value, list);
  for (const std::int64_t other : others) {
    list.replace(node, fitted(node, std::to_string(other), Binding::prefix),
                 {message("slip.wrong_value"), other == -*value ? 28 : 39,
                  concat({node.text, " ", std::to_string(other)})});
  }
}

void propose_terms(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const SyntaxNodes parts = node.parts();
  if (is_binary(node, "+ - * / // %") && facts.type_of(node).is_integer()) {
    for (const SyntaxNode* kept : parts) {
      if (facts.type_of(*kept).is_integer())
        list.replace(node, fitted(node, std::string(kept->text), binding_of(*kept)),
                     {message("slip.extra_term"), is_literal(*kept) ? 36 : 29,
                      kept == parts[0] ? "keep left" : "keep right"});
    }
    const std::string absolute = facts.math_call("abs", node.text);
    if (is_binary(node, "-") && !absolute.empty() && !is_literal(*parts[1]) && !is_index(node))
      list.replace(node, absolute, {message("slip.missing_term"), 31, "abs"});
  }
  // The value of the cell itself, or of the cell that a step starts from.
  const SyntaxNode& target = field_of(parent_of(node), "left");
  if (parent_of(node).kind != NodeKind::assignment || node.field != "right" ||
      !facts.type_of(node).is_integer())
    return;
  for (const std::string& term : facts.cell_values_like(target)) {
    list.replace(node, facts.arithmetic(operand_text(node, Binding::sum), "+", term),
                 {message("slip.missing_term"), 31, "add a cell"});
    if (is_literal(node)) list.replace(node, term, {message("slip.start_value"), 25});
  }
}

std::string capitalized(std::string text, bool all) {
  for (char& c : text) {
    if (!is_letter(c)) continue;
    c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    if (!all) break;
  }
  return text;
}

void propose_texts(const SourceFacts& facts, const SyntaxNode& node, const SyntaxNodes& texts,
                   EditList& list) {
  const std::string_view inner = node.text.substr(1, node.text.size() - 2);
  const auto propose = [&](std::string text, int cost) {
    list.replace(node, std::move(text), {message("slip.wrong_text"), cost});
  };
  if (inner.empty() || inner.find_first_of("\\%{ ") != std::string_view::npos || is_letter(node.text[0]))
    return;
  const std::string lower = lower_case(node.text);
  list.replace(node, lower, {message("slip.wrong_text"), 24, "lower case"});
  list.replace(node, capitalized(lower, true), {message("slip.wrong_text"), 24, "upper case"});
  list.replace(node, capitalized(lower, false), {message("slip.wrong_text"), 24, "capital"});
  if (inner.size() == 1 && is_digit(inner[0]) && is_comparison(parent_of(node)) &&
      facts.type_of(node).name == "char")
    propose(std::string(inner), 22);
  std::set<std::string_view> seen{node.text};
  for (const SyntaxNode* other : texts) {
    if (other->type != node.type || (other->text.size() == 3) != (node.text.size() == 3) ||
        !is_literal(*other) || other->text.find_first_of("\\%{ ") != std::string_view::npos ||
        seen.size() > most_other_literals || !seen.insert(other->text).second)
      continue;
    propose(std::string(other->text), 30);
    if (other->begin > node.begin) list.exchange(node, *other, {message("slip.wrong_text"), 27});
  }
}

std::set<std::int64_t> common_integers(const SourceFacts& facts) {
  std::set<std::int64_t> values{-1, 0, 1};
  for (const SyntaxNode* node : facts.nodes(NodeKind::number)) {
    if (const auto value = integer_of(*node); value && values.size() < most_other_literals)
      values.insert(*value);
  }
  return values;
}

}  // namespace

void propose_numbers(const SourceFacts& facts, EditList& list) {
  const std::set<std::int64_t> others = common_integers(facts);
  const SyntaxNodes texts = facts.nodes(NodeKind::text);
  for (const auto& [row, col] : facts.cells_in(facts.tree.root())) {
    if (!facts.is_plain_value(*row) || !facts.is_plain_value(*col)) continue;
    for (const int amount : {1, -1})
      list.replace({{row, facts.plus(*row, amount)}, {col, facts.plus(*col, amount)}},
                   {message("slip.off_by_one"), amount < 0 ? 21 : 24, "cell +" + std::to_string(amount)});
  }
  for (const SyntaxNode* node : facts.nodes()) {
    if (node->is_token || !facts.is_plain_value(*node) || facts.is_in_table(*node) ||
        integer_of(parent_of(*node)))
      continue;
    if (node->kind == NodeKind::text && is_literal(*node) && node->text.size() >= 2)
      propose_texts(facts, *node, texts, list);
    if (node->kind == NodeKind::boolean && parent_of(with_parentheses(*node)).kind != NodeKind::loop) {
      const bool is_true = lower_case(node->text) == "true";
      const std::string_view other = facts.is(Grammar::c) ? (is_true ? "false" : "true")
                                     : is_true            ? facts.dialect.false_word
                                                          : facts.dialect.true_word;
      list.replace(*node, std::string(other), {message("slip.wrong_truth"), 24, "negate"});
    }
    const bool is_statement_itself = parent_of(*node).kind == NodeKind::expression_statement;
    if (is_statement_itself || node->kind == NodeKind::update || node->kind == NodeKind::parentheses ||
        is_tested(*node))
      continue;
    if (facts.type_of(*node).is_integer() || is_extreme_value(*node))
      propose_for_integer(facts, *node, others, list);
    propose_terms(facts, *node, list);
  }
}

}  // namespace judge::edits
