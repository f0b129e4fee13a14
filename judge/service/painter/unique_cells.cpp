#include "service/painter/unique_cells.hpp"

#include "problem/input/expression_tree.hpp"

namespace judge {
namespace {

// False unless the tree is a `count` or a sum of them.
bool add_counted_cells(const ExpressionTree& tree, const Alphabet& alphabet, CellSet& cells) {
  if (tree.operation == "+")
    return add_counted_cells(tree.operands[0], alphabet, cells) &&
           add_counted_cells(tree.operands[1], alphabet, cells);
  if (tree.measure.function != "count") return false;
  for (const std::string& name : tree.measure.names) cells.parts.push_back(alphabet.cells_named(name, {}));
  return true;
}

void add_unique_cells(const ExpressionTree& rule, const Alphabet& alphabet, std::vector<CellSet>& sets) {
  if (rule.operation == "and") {
    for (const ExpressionTree& part : rule.operands) add_unique_cells(part, alphabet, sets);
  }
  const auto add = [&](const ExpressionTree& count, const std::string& sign, const ExpressionTree& bound) {
    const bool is_one =
        sign == "<" ? bound.is_number(2) : (sign == "==" || sign == "<=") && bound.is_number(1);
    if (CellSet cells; is_one && add_counted_cells(count, alphabet, cells)) sets.push_back(std::move(cells));
  };
  for (std::size_t index = 0; index < rule.comparisons.size(); ++index) {
    add(rule.operands[index], rule.comparisons[index], rule.operands[index + 1]);
    add(rule.operands[index + 1], mirrored(rule.comparisons[index]), rule.operands[index]);
  }
}

}  // namespace

std::vector<CellSet> unique_cells(const InputFormat& format, const GridFormat& grid, const Values& values) {
  std::vector<CellSet> sets;
  for (const Marker& marker : grid.markers) {
    if (marker.count.high.can_evaluate(values) && marker.count.high.evaluate(values) == 1)
      sets.push_back(CellSet::only(marker.cell));
  }
  if (&grid != &format.grid) return sets;  // rules are about the main grid
  for (const Requirement& requirement : format.requirements)
    add_unique_cells(tree_of(requirement.condition), grid.alphabet, sets);
  return sets;
}

}  // namespace judge
