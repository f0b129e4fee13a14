#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "mutation/edits/analysis/possible_tests.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

void propose_fewer_tests(const SyntaxNode& node, EditList& list) {
  const SyntaxNodes sides = node.parts();
  for (const SyntaxNode* kept : sides) {
    // The others of a longer chain are dropped by its inner nodes.
    if (kept == sides[0] || !is_binary(*sides[0], operator_of(node).text))
      list.replace(node, fitted(node, std::string(kept->text), binding_of(*kept)),
                   {message("slip.extra_condition"), 26, "drop a test"});
  }
  // An index must be checked before it is used.
  const bool checks_late =
      !nodes_in(*sides[0], NodeKind::subscript).empty() && nodes_in(*sides[1], NodeKind::subscript).empty();
  if (checks_late && is_among(operator_of(node).text, "&& and || or")) {
    list.replace(node,
                 SourceFacts::text_with(node, {{sides[0], std::string(sides[1]->text)},
                                               {sides[1], std::string(sides[0]->text)}}),
                 {message("slip.condition_order"), 19, "check first"});
  }
}

// Whether the code that the condition leads to gives up, so that more tests join it with "or".
bool rejects(const SyntaxNode& owner, const SyntaxNode& condition) {
  if (is_logical(condition)) return is_binary(condition, "|| or");
  const SyntaxNodes body = statements_in(body_of(owner));
  return owner.kind == NodeKind::if_statement && body.size() == 1 && is_jump(*body[0]) &&
         lower_case(part_of(*body[0], 0).text) != "true";
}

void propose_more_tests(const SourceFacts& facts, const SyntaxNode& owner, const SyntaxNode& condition,
                        EditList& list) {
  const bool uses_or = rejects(owner, condition);
  const Binding binding = uses_or ? Binding::either : Binding::both;
  const std::string sign = concat({" ", uses_or ? facts.dialect.or_sign : facts.dialect.and_sign, " "});
  const std::string old = operand_text(condition, binding);
  for (const PossibleTest& test : possible_tests(facts, owner, condition)) {
    const std::string& added = uses_or ? test.opposite : test.text;
    if (compact(old).find(compact(added)) != std::string::npos) continue;
    list.replace(condition, test.checks_range ? concat({added, sign, old}) : concat({old, sign, added}),
                 {test.checks_range ? message("slip.missing_range_check") : message("slip.missing_condition"),
                  test.cost, concat({"add ", outline_of(added)})});
  }
}

// A statement that should run only in some cases. That may be true of all that follows it too.
void propose_guards(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  const bool is_simple = statement.kind == NodeKind::expression_statement && line_count(statement) == 1;
  const bool is_last = !exists(statement_after(statement));
  const bool starts_round =
      owner_of(statement).kind == NodeKind::loop && !exists(statement_before(statement));
  if (statement.kind == NodeKind::function || reads_input(statement) ||
      (is_last && statement.kind == NodeKind::if_statement))
    return;
  for (const PossibleTest& test : possible_tests(facts, statement, gap_before(statement).place())) {
    const EditReason reason{
        test.checks_range ? message("slip.missing_range_check") : message("slip.missing_condition"),
        test.cost + 6};
    if (is_simple && (!starts_round || is_last)) list.guard(statement, test.text, reason);
    for (const std::string& jump : facts.jumps_at(statement)) {
      const bool skips_round = starts_round && !(is_simple && is_last) && jump.starts_with("continue");
      if (skips_round || test.text.ends_with(" > 0"))
        list.insert(gap_before(statement), facts.if_statement(test.opposite, jump), reason);
    }
  }
}

void propose_other_branches(const SourceFacts& facts, const SyntaxNode& node, EditList& list) {
  const bool is_python = facts.is(Grammar::python);
  const SyntaxNode& keyword = *node.children[0];
  const SyntaxNode& before = statement_before(node);
  const EditReason reason{message("slip.branch"), 24, "branch"};
  if (node.kind == NodeKind::loop) {
    if (keyword.text == "while" && nodes_in(node, NodeKind::jump).empty() && !is_literal(condition_of(node)))
      list.replace(keyword, "if", {message("slip.repetition"), 36});
    return;
  }
  const auto ends_with_else = [](const SyntaxNode& chain) {
    const SyntaxNode* last = &chain;
    for (const SyntaxNode* each : nodes_in(chain)) {
      if (each->end == chain.end && each->field == "alternative" &&
          (each->parent == last || each->parent->parent == last || each->parent == &chain))
        last = each;
    }
    return last->kind != NodeKind::if_statement && last_part_of(*last).kind != NodeKind::if_statement;
  };
  if (before.kind == NodeKind::if_statement && !ends_with_else(before)) {
    const std::string_view between =
        std::string_view(facts.tree.text()).substr(before.end, node.begin - before.end);
    list.replace_between(before, node, concat({before.text, between, is_python ? "el" : "else ", node.text}),
                         reason);
  }
  if (keyword.text == "elif") list.replace(keyword, "if", reason);
  for (const SyntaxNode* each : node.children) {
    const SyntaxNode& word = each->type == "else_clause" ? *each->children[0] : *each;
    if (word.text == "else" && !is_python && last_part_of(*word.parent).kind == NodeKind::if_statement &&
        facts.can_omit(statement_of(node)) && parent_of(node).kind == NodeKind::block)
      list.replace(word, "", reason);
  }
  if (keyword.text == "if" && !exists(field_of(node, "alternative")) &&
      parent_of(node).kind == NodeKind::block && !is_literal(condition_of(node)))
    list.replace(keyword, "while", {message("slip.repetition"), 38});
}

}  // namespace

void propose_conditions(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* node : facts.nodes()) {
    if (is_logical(*node)) propose_fewer_tests(*node, list);
    if (is_statement(*node)) propose_guards(facts, *node, list);
    if (node->kind == NodeKind::if_statement || node->type == "while_statement") {
      propose_other_branches(facts, *node, list);
      if (!is_literal(condition_of(*node))) propose_more_tests(facts, *node, condition_of(*node), list);
    }
    const SyntaxNode& value = without_parentheses(part_of(*node, 0));
    if (node->kind == NodeKind::return_statement &&
        (is_logical(value) || is_comparison(value) || is_negation(value)))
      propose_more_tests(facts, *node, value, list);
  }
}

}  // namespace judge::edits
