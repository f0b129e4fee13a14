#include "mutation/edits/analysis/possible_tests.hpp"

#include <algorithm>
#include <set>

#include "base/text/text.hpp"

namespace judge::edits {
namespace {

constexpr std::size_t most_tested_cells = 3;
constexpr std::size_t most_copied_tests = 12;

class TestCollector {
 public:
  TestCollector(const SourceFacts& facts, const SyntaxNode& place) : facts_(facts), place_(place) {}

  void add_for_cell(const CellMention& cell, int extra_cost) {
    add_range_checks(cell, extra_cost);
    for (const auto& [name, function] : facts_.variables.functions()) {
      if (!is_test_of_cell(*function)) continue;
      const std::string call = concat({name, "(", cell.row->text, ", ", cell.col->text, ")"});
      add({call, concat({facts_.dialect.not_sign, call}), 23 + extra_cost,
           nodes_in(*function, NodeKind::subscript).empty()});
    }
    for (const SourceVariable* grid : facts_.grids_at(place_)) {
      const std::string value = concat({grid->name, cell.subscripts()});
      if (grid->type.element().element().name == "bool") {
        add_both_ways(concat({facts_.dialect.not_sign, value}), value, 25 + extra_cost, 7);
        continue;
      }
      for (const std::string& special : facts_.values_in(*grid)) {
        add_both_ways(concat({value, " ", facts_.dialect.unequal_sign, " ", special}),
                      concat({value, " ", facts_.dialect.equal_sign, " ", special}), 28 + extra_cost, 1);
      }
    }
  }

  // An index or an argument that is not part of a cell, and a container that may be empty.
  void add_for_name(const SyntaxNode& name) {
    const SourceVariable* variable = facts_.variables.of(name);
    if (variable == nullptr || !facts_.variables.can_read(*variable, place_)) return;
    const SyntaxNode& formula = whole_formula(name);
    const bool is_argument =
        exists(facts_.variables.function_named(callee_of(call_with_argument(formula)).text));
    if (variable->type.name == "int" && !facts_.affinity.is_size(*variable) &&
        (is_index(formula) || is_argument) && (!variable->is_counter || &formula != &name) &&
        facts_.variables.can_copy(formula, place_)) {
      add({concat({formula.text, " >= 0"}), concat({formula.text, " < 0"}), 33, true});
      for (const SourceVariable* size : facts_.sizes_at(place_))
        add({concat({formula.text, " < ", size->name}), concat({formula.text, " >= ", size->name}), 31,
             true});
    }
    const SyntaxNode& element = with_subscripts(name);
    const bool takes_end = (&element != &name && is_literal(*indices_of(element)[0])) ||
                           (is_call_of(enclosing(name, NodeKind::call),
                                       "pop popleft get poll peek front back top min max sort") &&
                            !variable->type.is_scalar());
    if (!takes_end || (variable->type.name == "[]" && facts_.dialect.is_typed)) return;
    const std::string size = facts_.is(Grammar::python)
                                 ? concat({"len(", name.text, ")"})
                                 : concat({name.text, facts_.dialect.is_typed ? ".size()" : ".length"});
    if (!facts_.dialect.is_typed || !variable->type.arguments.empty())
      add({size + " > 0", concat({size, " ", facts_.dialect.equal_sign, " 0"}), 27, true});
  }

  void add_copies() {
    SyntaxNodes tests = facts_.nodes();
    std::erase_if(tests, [&](const SyntaxNode* each) {
      return each->is_token || each->kind == NodeKind::parentheses || is_logical(*each) ||
             is_literal(*each) || !is_tested(*each) || is_in_loop_header(*each) ||
             is_negation(parent_of(with_parentheses(*each))) || each->contains(place_) ||
             place_.contains(*each) || !facts_.variables.can_copy(*each, place_);
    });
    std::ranges::stable_sort(tests, {},
                             [&](const SyntaxNode* each) { return std::abs(each->line - place_.line); });
    tests.resize(std::min(tests.size(), most_copied_tests));
    for (const SyntaxNode* test : tests)
      add_both_ways(operand_text(*test, Binding::both), facts_.opposite_of(*test).first, 38, 0);
  }

  std::vector<PossibleTest> take() { return std::move(tests_); }

 private:
  [[nodiscard]] bool is_test_of_cell(const SyntaxNode& function) const {
    const std::vector<const SourceVariable*> parameters = facts_.variables.parameters_of(function);
    const auto returns_truth = [&](const SyntaxNode* each) {
      return facts_.type_of(part_of(*each, 0)).name == "bool";
    };
    return parameters.size() == 2 && parameters[0]->type.is_integer() && parameters[1]->type.is_integer() &&
           !function.contains(place_) && (!facts_.is_c_or_cpp() || function.begin < place_.begin) &&
           std::ranges::any_of(nodes_in(function, NodeKind::return_statement), returns_truth);
  }

  void add_range_checks(const CellMention& cell, int extra_cost) {
    const std::vector<const SourceVariable*> sizes = facts_.sizes_at(place_);
    std::vector<std::string> inside;
    std::vector<std::string> outside;
    for (const SyntaxNode* index : {cell.row, cell.col}) {
      const SourceVariable* variable = facts_.variables.of(*index);
      if (is_literal(*index) || (variable != nullptr && variable->is_counter) || sizes.empty()) continue;
      const SourceVariable* other = facts_.affinity.partner_of(*sizes[0]);
      const bool takes_other = index == cell.col && std::ranges::count(sizes, other) > 0;
      const std::string_view size = takes_other ? other->name : sizes[0]->name;
      inside.insert(inside.end(), {concat({index->text, " >= 0"}), concat({index->text, " < ", size})});
      outside.insert(outside.end(), {concat({index->text, " < 0"}), concat({index->text, " >= ", size})});
    }
    for (std::size_t index = 0; index < inside.size(); ++index)
      add({inside[index], outside[index], 31 + extra_cost, true});
    if (inside.empty()) return;
    add({join(inside, concat({" ", facts_.dialect.and_sign, " "})),
         join(outside, concat({" ", facts_.dialect.or_sign, " "})), 27 + extra_cost, true});
  }

  void add_both_ways(const std::string& text, const std::string& opposite, int cost, int cost_of_opposite) {
    add({text, opposite, cost});
    add({opposite, text, cost + cost_of_opposite});
  }

  void add(PossibleTest test) {
    if (seen_.insert(compact(test.text)).second) tests_.push_back(std::move(test));
  }

  const SourceFacts& facts_;
  const SyntaxNode& place_;
  std::set<std::string> seen_;
  std::vector<PossibleTest> tests_;
};

}  // namespace

std::vector<PossibleTest> possible_tests(const SourceFacts& facts, const SyntaxNode& code,
                                         const SyntaxNode& place) {
  TestCollector tests(facts, place);
  std::set<std::string> seen;
  for (const CellMention& cell : facts.cells_in(code)) {
    if (seen.size() < most_tested_cells && facts.can_use(cell, place) && seen.insert(cell.text()).second)
      tests.add_for_cell(cell, 2 * static_cast<int>(seen.size() - 1));
  }
  // Of a statement with a body, only the first line.
  for (const SyntaxNode* name : nodes_in(code, NodeKind::name)) {
    if (name->line == code.line) tests.add_for_name(*name);
  }
  if (!is_gap(place)) tests.add_copies();
  return tests.take();
}

}  // namespace judge::edits
