#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr int most_lines_to_copy_from = 14;

bool calls_own_function(const SourceFacts& facts, const SyntaxNode& code) {
  return std::ranges::any_of(nodes_in(code, NodeKind::call), [&](const SyntaxNode* call) {
    return exists(facts.variables.function_named(callee_of(*call).text));
  });
}

// Whether the code assigns to the variable or to an element of it, or calls one of its methods.
bool changes(const SyntaxNode& code, const SourceVariable& variable) {
  return std::ranges::any_of(variable.uses, [&](const SyntaxNode* use) {
    return code.contains(*use) &&
           (is_written(with_subscripts(*use)) ||
            is_call_of(enclosing(*use, NodeKind::call), "append push push_back add offer"));
  });
}

// The values that mark a cell of the grid, or that the first cell of a table may have.
std::vector<std::string> marks_of(const SourceFacts& facts, const SourceVariable& grid) {
  if (grid.type.element().element().name == "bool") return {std::string(facts.dialect.true_word)};
  if (!grid.type.element().element().is_integer()) return {};
  return {"1", "0"};
}

void propose_marks(const SourceFacts& facts, StatementGap gap, const CellMention& cell, int cost,
                   EditList& list) {
  for (const SourceVariable* grid : facts.grids_at(gap.place())) {
    const bool is_input =
        std::ranges::any_of(grid->uses,
                            [](const SyntaxNode* use) {
                              return is_written(with_subscripts(*use)) && reads_input(statement_of(*use));
                            }) ||
        reads_input(*grid->value);
    int extra_cost = is_input ? 12 : 0;
    for (const std::string& mark : marks_of(facts, *grid)) {
      const std::string code = facts.statement(concat({grid->name, cell.subscripts(), " = ", mark}));
      list.insert(gap, code, {message("slip.missing_mark"), cost + extra_cost});
      if (extra_cost == 0 && exists(loop_around(*gap.statement)))
        list.insert(gap, code, {message("slip.missing_mark"), cost, "", EditScope::large_input});
      extra_cost += 4;
    }
  }
}

// A cell is marked when it is added to a queue or passed to a search. After a search that tries every path,
// it is unmarked.
void propose_for_visit(const SourceFacts& facts, const SyntaxNode& statement, EditList& list) {
  const bool is_call = expression_of(statement).kind == NodeKind::call;
  if (statement.kind == NodeKind::loop || statement.kind == NodeKind::if_statement ||
      statement.kind == NodeKind::function || printed_by(statement) || reads_input(statement))
    return;
  for (const CellMention& cell : facts.cells_in(statement)) {
    if (is_index(*cell.row) || !facts.can_use(cell, gap_before(statement).place())) continue;
    propose_marks(facts, gap_before(statement), cell, is_call ? 19 : 27, list);
    if (!calls_own_function(facts, statement)) continue;
    for (const SourceVariable* grid : facts.grids_at(statement)) {
      const std::string_view unmarked =
          grid->type.element().element().name == "bool" ? facts.dialect.false_word : "0";
      list.insert(gap_after(statement),
                  facts.statement(concat({grid->name, cell.subscripts(), " = ", unmarked})),
                  {message("slip.missing_reset"), 31});
    }
  }
}

// The first cell of a table that a loop fills.
void propose_first_cells(const SourceFacts& facts, const SyntaxNode& loop, EditList& list) {
  const std::vector<const SourceVariable*> grids = facts.grids_at(gap_before(loop).place());
  for (const SourceVariable* table : grids) {
    if (exists(loop_around(loop)) || reads_input(loop) || !changes(loop, *table) ||
        !table->type.element().element().is_integer())
      continue;
    std::vector<std::string> values{"1", "0"};
    for (const SourceVariable* grid : grids) {
      if (grid != table && grid->type.element().element().is_integer())
        values.push_back(concat({grid->name, "[0][0]"}));
    }
    for (const std::string& value : values)
      list.insert(gap_before(loop), facts.statement(concat({table->name, "[0][0] = ", value})),
                  {message("slip.missing_start"), 27});
  }
}

// Code that gives a variable the value that it starts with. Empty if we cannot write that.
std::string reset_of(const SourceFacts& facts, const SourceVariable& variable, const SyntaxNode& place) {
  const SyntaxNode* value = variable.value;
  for (const SyntaxNode* use : variable.uses) {
    if (!exists(*value) && use->field == "left" && use->parent->kind == NodeKind::assignment &&
        !variable.type.is_scalar())
      value = &last_part_of(*use->parent);
  }
  const bool can_assign = facts.variables.can_write(variable, place);
  if (exists(*value) && !reads_input(*value) && value->kind != NodeKind::arguments &&
      !value->type.ends_with("initializer") && value->type != "initializer_list" &&
      facts.variables.can_copy(*value, place) && can_assign)
    return concat({variable.name, " = ", value->text});
  if (!facts.variables.can_read(variable, place)) return "";
  if (variable.type.is_scalar())
    return can_assign && !exists(*value)
               ? concat({variable.name, " = ", variable.type.name == "bool" ? facts.dialect.false_word : "0"})
               : "";
  if (facts.is_c_or_cpp() && variable.type.name == "[]" &&
      (facts.mentions("string.h") || facts.mentions("cstring") || facts.mentions("stdc++.h")))
    return concat({"memset(", variable.name, ", 0, sizeof(", variable.name, "))"});
  if (facts.is(Grammar::cpp) && variable.type.rank() == 2 && variable.type.element().element().is_scalar() &&
      variable.type.name == "[]")
    return concat({"for (auto& row : ", variable.name, ") for (auto& cell : row) cell = 0"});
  if (facts.is(Grammar::python) && variable.type.rank() == 2 && exists(*value) && !reads_input(*value) &&
      facts.variables.can_copy(*value, place))
    return concat({variable.name, "[:] = ", value->text});
  return facts.dialect.is_typed && is_among(variable.type.name, "vector deque set map ArrayList List Queue")
             ? concat({variable.name, ".clear()"})
             : "";
}

// A counter or a visited array that keeps its values from the round or the call before.
void propose_resets(const SourceFacts& facts, const SyntaxNode& first, EditList& list) {
  const SyntaxNode& owner = owner_of(first);
  const bool has_call =
      calls_own_function(facts, first.parent->kind == NodeKind::block ? *first.parent : first);
  for (const SourceVariable& variable : facts.variables.all()) {
    if (variable.is_counter || variable.is_parameter || owner.contains(*variable.declared) ||
        facts.affinity.is_size(variable))
      continue;
    const bool is_changed = changes(owner, variable);
    if (!is_changed && !(has_call && variable.is_global() && changes(facts.tree.root(), variable))) continue;
    const std::string code = reset_of(facts, variable, gap_before(first).place());
    if (!code.empty())
      list.insert(gap_before(first), facts.statement(code),
                  {message("slip.missing_reset"), owner.kind == NodeKind::loop ? 27 : 31, "reset"});
  }
}

// `r, c = nr, nc`, and a count that is never raised.
void propose_updates(const SourceFacts& facts, const SyntaxNode& last, EditList& list) {
  const SyntaxNode place = gap_after(last).place();
  for (const SourceVariable& variable : facts.variables.all()) {
    if (variable.type.name != "int" || variable.is_counter || !facts.variables.can_write(variable, place) ||
        facts.affinity.is_size(variable))
      continue;
    if (is_literal(*variable.value))
      list.insert(gap_after(last),
                  facts.statement(concat({variable.name, facts.is(Grammar::python) ? " += 1" : "++"})),
                  {message("slip.missing_update"), variable.writes == 0 ? 24 : 39});
    const SourceVariable* partner = facts.affinity.partner_of(variable);
    if (partner == nullptr || !facts.affinity.is_first(variable) ||
        !facts.variables.can_write(*partner, place))
      continue;
    for (const CellMention& cell : facts.cells_near(last)) {
      if (cell.row->text == variable.name) continue;
      list.insert(gap_after(last),
                  concat({facts.statement(concat({variable.name, " = ", cell.row->text})), "\n",
                          facts.statement(concat({partner->name, " = ", cell.col->text}))}),
                  {message("slip.missing_update"), 33});
    }
  }
}

// A statement that is needed in one more place, such as after the loop that it is in.
void propose_copies(const SourceFacts& facts, StatementGap gap, EditList& list) {
  const SyntaxNode& beside = *gap.statement;
  for (const SyntaxNode* statement : facts.statements()) {
    const bool is_short = statement->kind == NodeKind::expression_statement ||
                          (statement->type == "if_statement" && line_count(*statement) <= 3);
    if (!is_short || statement->contains(beside) ||
        std::abs(statement->line - beside.line) > most_lines_to_copy_from || reads_input(*statement) ||
        printed_by(*statement) || !nodes_in(*statement, NodeKind::jump).empty() ||
        !nodes_in(*statement, NodeKind::return_statement).empty() ||
        !facts.variables.can_copy(*statement, gap.place()))
      continue;
    list.insert(gap, facts.unindented(*statement),
                {message("slip.missing_statement"), beside.contains(*statement) ? 34 : 42});
  }
}

// A function that the program defines and never calls.
void propose_calls(const SourceFacts& facts, EditList& list) {
  const SyntaxNodes names = facts.nodes(NodeKind::name);
  for (const auto& [name, function] : facts.variables.functions()) {
    const std::size_t parameters = facts.variables.parameters_of(*function).size();
    const auto is_used = [&, own = function](const SyntaxNode* each) {
      return each->text == name_of_function(*own).text && !own->contains(*each);
    };
    if (name == "main" ||
        (facts.is(Grammar::java) && part_of(*function, 0).text.find("static") == std::string_view::npos) ||
        (parameters != 0 && parameters != 2) || std::ranges::any_of(names, is_used))
      continue;
    for (const SyntaxNode* statement : facts.statements()) {
      const bool can_call =
          !function->contains(*statement) && (facts.is(Grammar::java) || function->end < statement->begin);
      if (can_call && statement->kind != NodeKind::function &&
          (parameters == 0 || !exists(loop_around(*statement))))
        list.insert(gap_before(*statement),
                    facts.statement(concat({name, parameters == 0 ? "()" : "(0, 0)"})),
                    {message("slip.missing_call"), 27});
    }
  }
}

}  // namespace

void propose_missing_statements(const SourceFacts& facts, EditList& list) {
  propose_calls(facts, list);
  for (const SyntaxNode* each : facts.statements()) {
    const SyntaxNode& statement = *each;
    const SyntaxNode& owner = owner_of(statement);
    propose_for_visit(facts, statement, list);
    if (statement.kind == NodeKind::loop) {
      propose_first_cells(facts, statement, list);
      propose_copies(facts, gap_before(statement), list);
    }
    const bool is_first =
        !exists(statement_before(statement)) || statement_before(statement).type == "global_statement";
    if (is_first && statement.type != "global_statement" &&
        (owner.kind == NodeKind::loop || owner.kind == NodeKind::function)) {
      propose_resets(facts, statement, list);
      const std::vector<const SourceVariable*> parameters = facts.variables.parameters_of(owner);
      if (parameters.size() >= 2 && parameters[0]->type.is_integer() && parameters[1]->type.is_integer() &&
          calls_own_function(facts, owner))
        propose_marks(facts, gap_before(statement), {parameters[0]->declared, parameters[1]->declared}, 24,
                      list);
    }
    const bool is_last =
        !exists(statement_after(statement)) && exists(owner) && owner.kind != NodeKind::function;
    if (is_last || statement.kind == NodeKind::loop) propose_copies(facts, gap_after(statement), list);
    if (!is_last) continue;
    propose_updates(facts, statement, list);
    for (const std::string& jump : facts.jumps_at(statement)) {
      if (owner.kind != NodeKind::loop)
        list.insert(gap_after(statement), jump,
                    {message("slip.missing_jump"), jump.starts_with("break") ? 24 : 28, jump});
    }
  }
}

}  // namespace judge::edits
