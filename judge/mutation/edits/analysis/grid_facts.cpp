// What a source shows of its grids and cells.
#include <algorithm>
#include <array>
#include <set>

#include "mutation/edits/analysis/source_facts.hpp"

namespace judge::edits {
namespace {

constexpr std::size_t most_cells_near = 4;
constexpr std::size_t most_grids = 5;
constexpr std::size_t most_values_in_grid = 3;

}  // namespace

std::vector<CellMention> SourceFacts::cells_in(const SyntaxNode& code) const {
  std::vector<CellMention> cells;
  std::ranges::copy_if(cells_, std::back_inserter(cells),
                       [&](const CellMention& cell) { return code.contains(*cell.row); });
  return cells;
}

std::vector<CellMention> SourceFacts::cells_near(const SyntaxNode& statement) const {
  const SyntaxNode& function = enclosing(statement, NodeKind::function);
  std::vector<CellMention> cells = cells_in(exists(function) ? function : tree.root());
  for (const SourceVariable& variable : variables.all()) {
    const SourceVariable* partner = affinity.partner_of(variable);
    if (partner != nullptr && affinity.is_first(variable) && variable.type.name == "int" &&
        !affinity.is_size(variable) && variables.can_read(variable, statement) &&
        variables.can_read(*partner, statement))
      cells.push_back({variable.declared, partner->declared});
  }
  std::ranges::stable_sort(
      cells, {}, [&](const CellMention& cell) { return std::abs(cell.row->line - statement.line); });
  std::set<std::string> seen;
  std::erase_if(cells, [&](const CellMention& cell) {
    return seen.size() >= most_cells_near || cell.row->kind != NodeKind::name ||
           cell.col->kind != NodeKind::name || !can_use(cell, statement) || !seen.insert(cell.text()).second;
  });
  return cells;
}

bool SourceFacts::can_use(const CellMention& cell, const SyntaxNode& place) const {
  return std::ranges::all_of(std::array{cell.row, cell.col}, [&](const SyntaxNode* index) {
    // Another function's `r` will do, if this one has an `r` too.
    return nodes_in(*index, NodeKind::call).empty() && nodes_in(*index, NodeKind::update).empty() &&
           std::ranges::all_of(nodes_in(*index, NodeKind::name), [&](const SyntaxNode* name) {
             const SourceVariable* there = variables.find(name->text, place);
             return there != nullptr && there->type == type_of(*name) && variables.can_read(*there, place);
           });
  });
}

std::vector<const SourceVariable*> SourceFacts::grids_at(const SyntaxNode& place) const {
  std::vector<const SourceVariable*> grids;
  for (const SourceVariable& variable : variables.all()) {
    if (grids.size() < most_grids && variable.type.rank() == 2 &&
        (!is(Grammar::java) || variable.type.element().name == "[]") &&
        variable.type.element().element().is_scalar() && !is_table(*variable.value) &&
        variables.can_read(variable, place))
      grids.push_back(&variable);
  }
  return grids;
}

std::vector<std::string> SourceFacts::cell_values_like(const SyntaxNode& element) const {
  const SyntaxNodes indices = indices_of(element);
  std::vector<std::string> values;
  if (indices.size() != 2) return values;
  for (const SourceVariable* grid : grids_at(element)) {
    if (grid->name != array_of(element).text && grid->type.element().element().name == "int")
      values.push_back(concat({grid->name, CellMention{indices[0], indices[1]}.subscripts()}));
  }
  return values;
}

std::vector<std::string> SourceFacts::values_in(const SourceVariable& variable) const {
  SyntaxNodes found = nodes_in(*variable.value);
  std::erase_if(found, [&](const SyntaxNode* each) { return !is_start_value(*each); });
  for (const SyntaxNode* use : variable.uses) {
    const SyntaxNode& whole = with_subscripts(*use);
    const SyntaxNode& parent = parent_of(whole);
    if (is_comparison(parent) || (parent.kind == NodeKind::assignment && operator_of(parent).text == "=") ||
        is_call_of(call_with_argument(whole), "fill"))
      found.push_back(&last_part_of(parent));
  }
  std::vector<std::string> values;
  const auto add = [&](std::string_view text) {
    if (values.size() < most_values_in_grid && std::ranges::count(values, text) == 0)
      values.emplace_back(text);
  };
  for (const SyntaxNode* each : found) {
    if ((is_literal(*each) || is_extreme_value(*each)) && each->kind != NodeKind::boolean) add(each->text);
  }
  if (variable.type.is_integer() || variable.type.element().element().is_integer()) add("0");
  return values;
}

}  // namespace judge::edits
