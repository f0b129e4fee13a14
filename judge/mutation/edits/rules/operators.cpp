#include <array>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

struct SignChange {
  std::string_view written;
  std::string_view meant;
  int cost = 0;
};

constexpr auto changes_of_comparisons = std::to_array<SignChange>({
    {"<", "<=", 16},  {"<=", "<", 16},  {">", ">=", 16},  {">=", ">", 16},  {"<", ">", 24},
    {">", "<", 24},   {"<=", ">=", 25}, {">=", "<=", 25}, {"<", ">=", 28},  {">", "<=", 28},
    {"<=", ">", 28},  {">=", "<", 28},  {"==", "!=", 23}, {"!=", "==", 23}, {"==", ">=", 27},
    {"==", "<=", 30}, {"==", ">", 32},  {"==", "<", 34},  {"!=", ">", 31},  {"!=", "<", 31},
    {"<", "==", 35},  {">", "==", 35},  {"<=", "==", 31}, {">=", "==", 29}, {"<", "!=", 37},
    {">", "!=", 35},
});

constexpr auto changes_of_arithmetic = std::to_array<SignChange>({
    {"+", "-", 23},
    {"-", "+", 23},
    {"+", "*", 36},
    {"*", "+", 32},
    {"/", "%", 30},
    {"%", "/", 32},
    {"//", "%", 30},
    {"/", "//", 14},
    {"++", "--", 23},
    {"--", "++", 20},
    {"+=", "-=", 26},
    {"-=", "+=", 24},
    {"+=", "=", 24},
    {"=", "+=", 27},
    {"-=", "=", 32},
    {"*=", "+=", 30},
});

void propose_comparisons(const SourceFacts& facts, const SyntaxNode& sign, EditList& list) {
  const SyntaxNode& node = *sign.parent;
  const bool is_strict = sign.text.size() == 3;  // JavaScript's === and !==
  const bool has_order = !facts.is(Grammar::java) || (facts.type_of(part_of(node, 0)).is_scalar() &&
                                                      facts.type_of(part_of(node, 0)).name != "bool");
  for (const auto& [written, meant, cost] : changes_of_comparisons) {
    const bool is_equality = is_among(meant, "== !=");
    if (written != sign.text.substr(0, 2) || (!is_equality && !has_order && is_among(written, "== !=")))
      continue;
    const bool is_boundary = written[0] == meant[0];
    const Message slip = is_in_loop_header(sign) ? message("slip.loop_range")
                         : is_boundary           ? message("slip.boundary")
                                                 : message("slip.comparison");
    list.replace(sign, concat({meant, is_strict && is_equality ? "=" : ""}),
                 {slip, cost, is_boundary ? "boundary" : concat({written, meant})});
  }
}

void propose_arithmetic(const SourceFacts& facts, const SyntaxNode& sign, EditList& list) {
  const SyntaxNode& node = *sign.parent;
  const SyntaxNode& left = part_of(node, 0);
  const SourceVariable* target = facts.variables.of(left);
  if (!facts.type_of(left).is_number() || !facts.type_of(last_part_of(node)).is_number() ||
      (node.kind == NodeKind::assignment && target != nullptr &&
       (target->declared == &left || target->must_be_set)))
    return;
  for (const auto& [written, listed, cost] : changes_of_arithmetic) {
    if (written != sign.text || (listed == "//" && !facts.is(Grammar::python))) continue;
    const std::string_view meant = listed == "/" && facts.is(Grammar::python) ? "//" : listed;
    const EditReason reason{message("slip.operator"), cost, concat({written, " ", meant})};
    if (node.kind != NodeKind::binary || is_among(written, "+ -") == is_among(meant, "+ -")) {
      list.replace(sign, std::string(meant), reason);
    } else {
      const Binding binding = meant == "*" ? Binding::product : Binding::sum;
      list.replace(node,
                   fitted(node,
                          facts.arithmetic(operand_text(left, binding), meant,
                                           operand_text(last_part_of(node), Binding::prefix)),
                          binding),
                   reason);
    }
  }
  if (is_binary(node, "- / //"))
    list.exchange(left, last_part_of(node), {message("slip.swapped"), 31, "exchange operands"});
}

// `d + 1 % 4` and `a and b or c`, where the weaker operator was meant to be done first.
void propose_parentheses(const SyntaxNode& node, EditList& list) {
  const SyntaxNodes outer = node.parts();
  for (std::size_t side = 0; side < 2 && outer.size() == 2; ++side) {
    const SyntaxNode& inner = *outer[side];
    if (!(is_binary(node, "+ -") && is_binary(inner, "* / // %")) &&
        !(is_binary(node, "|| or") && is_binary(inner, "&& and")))
      continue;
    const SyntaxNode& first = side == 0 ? last_part_of(inner) : *outer[0];
    const SyntaxNode& last = side == 0 ? *outer[1] : part_of(inner, 0);
    list.replace(node,
                 SourceFacts::text_with(
                     node, {{&first, concat({"(", first.text})}, {&last, concat({last.text, ")"})}}),
                 {message("slip.parentheses"), is_binary(inner, "%") ? 16 : 23, "parentheses"});
  }
}

// A remainder of a negative number is negative, except in Python.
void propose_positive_remainder(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const SyntaxNode& dividend = without_parentheses(part_of(node, 0));
  if (!facts.is(Grammar::python) && is_binary(node, "%") && is_binary(dividend, "-"))
    list.replace(dividend, facts.arithmetic(dividend.text, "+", last_part_of(node).text),
                 {message("slip.negative_remainder"), 16});
}

// Two things that are longer than one cell overlap even if they start at different places.
void propose_distances(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const SourceVariable* one = facts.variables.of(part_of(node, 0));
  const SourceVariable* other = facts.variables.of(part_of(node, 1));
  if (!is_binary(node, "== != === !==") || one == nullptr || other == nullptr || !one->is_counter ||
      !other->is_counter || !one->type.is_integer() || one->type != other->type)
    return;
  const std::string distance = facts.math_call("abs", facts.arithmetic(one->name, "-", other->name));
  for (const std::string_view most : {"1", "2"}) {
    if (!distance.empty())
      list.replace(node, concat({distance, is_binary(node, "== ===") ? " <= " : " > ", most}),
                   {message("slip.comparison"), 29});
  }
}

void propose_for_test(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  if (node.kind == NodeKind::assignment && operator_of(node).text == "=") {
    list.replace(operator_of(node), "==", {message("slip.assignment"), 10, "compare"});
  } else if (node.kind != NodeKind::parentheses && !is_literal(node) && !is_comparison(node) &&
             !is_negation(parent_of(with_parentheses(node))) && !is_logical(node)) {
    auto [text, binding] = facts.opposite_of(node);
    list.replace(node, fitted(node, std::move(text), binding), {message("slip.negation"), 22, "negate"});
  } else if (is_binary(node, "in") || is_binary(node, "not in")) {
    list.replace(node, facts.opposite_of(node).first, {message("slip.negation"), 24, "negate"});
  }
}

}  // namespace

void propose_operators(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* node : facts.nodes()) {
    const SyntaxNode& parent = parent_of(*node);
    if (!node->is_token) {
      if (node->kind == NodeKind::binary) propose_parentheses(*node, list);
      propose_positive_remainder(facts, *node, list);
      propose_distances(facts, *node, list);
      if (is_tested(*node)) propose_for_test(facts, *node, list);
    } else if (is_logical(parent)) {
      const bool is_and = is_among(node->text, "&& and");
      list.replace(*node, std::string(is_and ? facts.dialect.or_sign : facts.dialect.and_sign),
                   {message("slip.logic"), 22, concat({"not ", node->text})});
    } else if (is_comparison(parent) && parent_of(parent).kind == NodeKind::expression_statement) {
      if (node->text == "==") list.replace(*node, "=", {message("slip.assignment"), 8, "assign"});
    } else if (is_comparison(parent)) {
      propose_comparisons(facts, *node, list);
    } else if (parent.kind == NodeKind::binary || parent.kind == NodeKind::update ||
               parent.kind == NodeKind::assignment) {
      propose_arithmetic(facts, *node, list);
    }
  }
}

}  // namespace judge::edits
