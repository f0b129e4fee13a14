#include <algorithm>
#include <map>

#include "base/text/text.hpp"
#include "base/units.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr std::int64_t least_array_size = 5;
constexpr std::int64_t most_array_size = 20'000'000;

EditReason for_large_input(Message slip, int cost) {
  return {std::move(slip), cost, "", EditScope::large_input};
}

bool sizes_array(const SyntaxNode& node) {
  const SyntaxNode& formula = whole_formula(node);
  return is_among(parent_of(formula).type, "array_declarator dimensions_expr") ||
         (formula.kind == NodeKind::binary && is_list(part_of(formula, 0))) ||
         (is_call_of(call_with_argument(formula), "range") && formula.enclosing(NodeKind::loop) == nullptr) ||
         is_call_of(call_with_argument(formula), "Array");
}

// Sizes that are written alike were chosen together.
void propose_larger_arrays(const SourceFacts& facts, EditList& list) {
  std::map<std::int64_t, SyntaxNodes> sizes;
  for (const SyntaxNode& node : facts.tree.nodes()) {
    const SourceVariable* variable = facts.variables.of(node);
    if (variable != nullptr && variable->declared == &node &&
        std::ranges::any_of(variable->uses, [](const SyntaxNode* use) { return sizes_array(*use); })) {
      const SyntaxNode& value =
          exists(*variable->value) ? *variable->value : field_of(*variable->owner, "value");
      if (const auto size = parse_integer(trimmed(value.text))) sizes[*size].push_back(&value);
    } else if (const auto size = integer_of(node); size && sizes_array(node)) {
      sizes[*size].push_back(&node);
    }
  }
  for (const auto& [size, places] : sizes) {
    int cost = 14;
    for (const std::int64_t larger :
         {size + 1, size + 5, 2 * size, 5 * size + 5, 10 * size + 5, 100 * size}) {
      if (size < least_array_size || larger > most_array_size) break;
      NodeChanges changes;
      for (const SyntaxNode* place : places)
        changes.emplace_back(place, replace_all(place->text, std::to_string(size), std::to_string(larger)));
      list.replace(changes, for_large_input(message("slip.array_size"), cost));
      for (std::size_t index = 0; index < changes.size() && changes.size() > 1 && larger <= 2 * size; ++index)
        list.replace(*changes[index].first, changes[index].second,
                     for_large_input(message("slip.array_size"), cost + 20));
      cost += 3;
    }
  }
}

bool accumulates(const SourceVariable& variable) {
  return std::ranges::any_of(variable.uses, [](const SyntaxNode* use) {
    const SyntaxNode& whole = with_subscripts(*use);
    const SyntaxNode& assignment = parent_of(whole);
    return whole.field == "left" && assignment.kind == NodeKind::assignment &&
           !is_literal(last_part_of(assignment)) && !reads_input(assignment) &&
           (is_among(operator_of(assignment).text, "+= *=") ||
            !nodes_in(last_part_of(assignment), NodeKind::binary).empty());
  });
}

void propose_longer_types(const SourceFacts& facts, EditList& list) {
  NodeChanges all;
  for (const SourceVariable& variable : facts.variables.all()) {
    if (variable.is_counter || variable.is_parameter || !accumulates(variable)) continue;
    SyntaxNodes places{variable.owner};
    for (const SyntaxNode* use : variable.uses) {
      if (use->field == "left" && last_part_of(*use->parent).type == "array_creation_expression")
        places.push_back(use->parent);
    }
    NodeChanges changes;
    for (const SyntaxNode* place : places) {
      for (const SyntaxNode* type : nodes_in(*place)) {
        if (type->text == "int" && !type->is_token) changes.emplace_back(type, facts.dialect.long_type);
      }
    }
    list.replace(changes, for_large_input(message("slip.small_integer"), 26));
    std::ranges::copy_if(changes, std::back_inserter(all),
                         [&](const auto& each) { return std::ranges::count(all, each) == 0; });
  }
  list.replace(all, for_large_input(message("slip.small_integer"), 28));
}

void propose_recursion_limit(const SourceFacts& facts, EditList& list) {
  const EditReason reason = for_large_input(message("slip.recursion_limit"), 10);
  bool is_recursive = false;
  for (const SyntaxNode* call : facts.nodes(NodeKind::call)) {
    if (is_call_of(*call, "setrecursionlimit"))
      return list.replace(field_of(*call, "arguments"), "(10**6)", reason);
    is_recursive |= facts.variables.function_named(callee_of(*call).text).contains(*call);
  }
  if (!is_recursive) return;
  const SyntaxNodes steps = facts.tree.root().parts();
  const auto line = std::ranges::find(steps, "import sys", &SyntaxNode::text);
  if (line != steps.end()) {
    list.insert(gap_after(**line), "sys.setrecursionlimit(10**6)", reason);
  } else {
    list.insert(gap_before(*steps[0]), "import sys\nsys.setrecursionlimit(10**6)", reason);
  }
}

// A number that stands for infinity, and that a real value can pass.
void propose_larger_infinity(const SourceFacts& facts, EditList& list) {
  std::map<std::string_view, NodeChanges> alike;
  for (const SyntaxNode* node : facts.nodes(NodeKind::number)) {
    if (is_extreme_value(*node) && !sizes_array(*node) && integer_of(*node) < 1'000'000'000)
      alike[node->text].emplace_back(node, facts.dialect.large_number);
  }
  for (const auto& [text, changes] : alike)
    list.replace(changes, for_large_input(message("slip.start_value"), 22));
}

// A loop that runs a generous fixed number of times, where the size of the input would say how many.
void propose_shorter_loops(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* node : facts.nodes()) {
    if (node->is_token || !facts.is_loop_end(*node) || (integer_of(*node) < 100 && !is_binary(*node, "*")))
      continue;
    for (const SourceVariable* size : facts.sizes_at(*node))
      list.replace(*node, facts.arithmetic("2", "*", size->name),
                   for_large_input(message("slip.loop_range"), 24));
  }
}

}  // namespace

void propose_for_large_inputs(const SourceFacts& facts, EditList& list) {
  propose_larger_arrays(facts, list);
  propose_larger_infinity(facts, list);
  propose_shorter_loops(facts, list);
  if (facts.dialect.is_typed) propose_longer_types(facts, list);
  if (facts.is(Grammar::python)) propose_recursion_limit(facts, list);
}

}  // namespace judge::edits
