#include <algorithm>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr int most_statements_passed = 4;

// Whether `break` and `continue` would still have a loop at that place.
bool keeps_its_loop(const SyntaxNode& statement, const SyntaxNode& beside) {
  return exists(loop_around(beside)) ||
         std::ranges::all_of(nodes_in(statement, NodeKind::jump),
                             [&](const SyntaxNode* jump) { return statement.contains(loop_around(*jump)); });
}

void propose_moves(const SyntaxNode& statement, EditList& list) {
  const auto propose = [&](StatementGap gap, const Message& slip, int cost) {
    // Java rejects a statement after a jump.
    const bool is_last = gap.side == StatementGap::Side::after && !exists(statement_after(*gap.statement));
    if (exists(*gap.statement) && keeps_its_loop(statement, *gap.statement) &&
        (is_last || !never_ends_normally(statement)))
      list.move(statement, gap, {slip, cost + 3 * (line_count(statement) - 1), slip.code()});
  };
  const SyntaxNode& before = statement_before(statement);
  const SyntaxNode& after = statement_after(statement);
  int cost = 29;
  for (const SyntaxNode *up = &before, *down = &after; cost < 29 + 3 * most_statements_passed; cost += 3) {
    propose(gap_before(*up), message("slip.statement_order"), cost);
    propose(gap_after(*down), message("slip.statement_order"), cost);
    up = &statement_before(*up);
    down = &statement_after(*down);
  }
  // Out of the blocks around it, and into those beside it.
  cost = 23;
  for (const SyntaxNode* outer = &statement_of(owner_of(statement));
       exists(*outer) && outer->kind != NodeKind::function && cost <= 29; cost += 6) {
    propose(gap_after(*outer), message("slip.nesting"), cost + (exists(after) ? 9 : 0));
    propose(gap_before(*outer), message("slip.nesting"), cost + (exists(before) ? 11 : 4));
    outer = &statement_of(owner_of(*outer));
  }
  cost = 24;
  for (const SyntaxNode* inner = &before;
       inner->kind != NodeKind::function && !statements_in(body_of(*inner)).empty(); cost += 5) {
    inner = statements_in(body_of(*inner)).back();
    propose(gap_after(*inner), message("slip.nesting"), cost);
  }
  cost = 26;
  for (const SyntaxNode* inner = &after;
       inner->kind != NodeKind::function && !statements_in(body_of(*inner)).empty(); cost += 5) {
    inner = statements_in(body_of(*inner)).front();
    propose(gap_before(*inner), message("slip.nesting"), cost);
  }
}

void propose_other_jumps(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  if (!exists(loop_around(statement)) || !facts.can_omit(statement)) return;
  for (const std::string& jump : facts.jumps_at(statement))
    list.replace(statement, jump,
                 {message("slip.wrong_jump"), statement.kind == NodeKind::jump ? 23 : 27, jump});
}

void propose_other_assignments(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  const SyntaxNode& expression = expression_of(statement);
  if (expression.kind != NodeKind::assignment && expression.kind != NodeKind::update) return;
  const SyntaxNode& target = part_of(expression, 0);
  const SyntaxNode& value = field_of(expression, "right");
  const SourceVariable* variable = facts.variables.of(target);
  if (!facts.type_of(target).is_integer() || reads_input(statement) ||
      (variable != nullptr && (variable->declared == &target || variable->must_be_set)))
    return;
  // The best so far is kept, and not the last.
  if (operator_of(expression).text == "=" && facts.type_of(value) == facts.type_of(target) &&
      !is_literal(value)) {
    for (const std::string_view name : {"max", "min"}) {
      const std::string arguments =
          is_call_of(value, name) && !facts.dialect.is_typed
              ? concat({target.text, ", ",
                        field_of(value, "arguments")
                            .text.substr(1, field_of(value, "arguments").text.size() - 2)})
              : concat({target.text, ", ", value.text});
      const std::string call = facts.math_call(name, arguments);
      if (!call.empty()) list.replace(value, call, {message("slip.best_so_far"), 25, std::string(name)});
    }
  }
  // A distance is one more than that of the cell that the step starts from.
  if (indices_of(target).size() != 2) return;
  for (const CellMention& cell : facts.cells_near(statement)) {
    const std::string from = concat({array_of(target).text, cell.subscripts()});
    if (compact(from) != compact(target.text))
      list.replace(expression, concat({target.text, " = ", facts.arithmetic(from, "+", "1")}),
                   {message("slip.wrong_cell"), 29});
  }
}

// `seen[r][c]` alone, and `if (…);`.
void propose_for_idle_statement(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  const SyntaxNode& expression = expression_of(statement);
  if (expression.kind == NodeKind::subscript) {
    const std::string_view mark = facts.type_of(expression).name == "bool" ? facts.dialect.true_word : "1";
    for (const EditScope scope : {EditScope::any_input, EditScope::large_input})
      list.replace(expression, concat({expression.text, " = ", mark}),
                   {message("slip.no_effect"), 10, "", scope});
  }
  const SyntaxNode& body = body_of(statement);
  if (body.text != ";" || statement.kind == NodeKind::function) return;
  const SyntaxNode& next = statement_after(statement);
  if (exists(next) && !facts.declares(next)) {
    const std::string_view between =
        std::string_view(facts.tree.text()).substr(body.end, next.end - body.end);
    list.replace_between(statement, next,
                         concat({statement.text.substr(0, statement.text.size() - 1), between}),
                         {message("slip.no_effect"), 10});
  }
  for (const std::string& jump : facts.jumps_at(statement))
    list.replace(body, " " + jump, {message("slip.no_effect"), 14});
}

// `max(a, b)` where only one of them belongs.
void propose_single_arguments(const SyntaxNode& call, EditList& list) {
  const SyntaxNodes arguments = arguments_of(call);
  if (!is_call_of(call, "min max abs") || arguments.size() != (is_call_of(call, "abs") ? 1U : 2U)) return;
  for (const SyntaxNode* kept : arguments)
    list.replace(call, fitted(call, std::string(kept->text), binding_of(*kept)),
                 {message("slip.extra_term"), 34, "one argument"});
}

}  // namespace

void propose_statement_changes(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* statement : facts.statements()) {
    if (is_jump(*statement)) propose_other_jumps(facts, *statement, list);
    propose_other_assignments(facts, *statement, list);
    propose_for_idle_statement(facts, *statement, list);
    if (std::cmp_greater(line_count(*statement), most_lines_in_fix) || statement->kind == NodeKind::function)
      continue;
    list.remove(*statement, {message("slip.extra_statement"),
                             (is_jump(*statement) ? 25 : 28) + line_count(*statement), "remove"});
    propose_moves(*statement, list);
    // An `if` that should not be there.
    const SyntaxNodes body = statements_in(body_of(*statement));
    if (statement->type == "if_statement" && body.size() == 1 &&
        !exists(field_of(*statement, "alternative")) && !is_jump(*body[0]) && !facts.declares(*body[0]))
      list.replace(*statement, std::string(body[0]->text), {message("slip.extra_condition"), 32});
  }
  for (const SyntaxNode* call : facts.nodes(NodeKind::call)) propose_single_arguments(*call, list);
}

}  // namespace judge::edits
