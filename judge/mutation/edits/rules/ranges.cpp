#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

EditReason other_range(int cost, std::string pattern) {
  return {message("slip.loop_range"), cost, std::move(pattern)};
}

void propose_for_range_call(const SourceFacts& facts, const SyntaxNode& call, EditList& list) {
  const SyntaxNodes given = arguments_of(call);
  if (given.empty()) return;
  const auto propose = [&](std::initializer_list<std::string_view> values, EditReason reason) {
    list.replace(call, concat({"range(", join({values.begin(), values.end()}, ", "), ")"}),
                 std::move(reason));
  };
  const SyntaxNode& first = *given[0];
  if (given.size() == 1) {
    propose({"1", first.text}, other_range(21, "from 1"));
    propose({"1", facts.plus(first, 1)}, other_range(20, "shift up"));
    propose({facts.plus(first, -1), "-1", "-1"}, {message("slip.loop_direction"), 27, "reverse"});
    for (const SourceVariable& outer : facts.variables.all()) {
      if (outer.type.is_integer() && (outer.is_counter || outer.is_parameter) &&
          facts.variables.can_read(outer, call)) {
        propose({outer.name, first.text}, other_range(34, "from a variable"));
        propose({outer.name, facts.arithmetic(outer.name, "+", first.text)}, other_range(36, "offset"));
      }
    }
    return;
  }
  const SyntaxNode& last = *given[1];
  if (given.size() == 2) {
    if (integer_of(first) == 1) propose({facts.plus(last, -1)}, other_range(21, "shift down"));
    propose({first.text, last.text, "-1"},
            {message("slip.loop_direction"), integer_of(last) <= 0 && integer_of(last) ? 14 : 32, "step"});
    propose({facts.plus(last, -1), facts.plus(first, -1), "-1"},
            {message("slip.loop_direction"), 27, "reverse"});
  } else if (integer_of(*given[2]) == -1) {
    propose({facts.plus(last, 1), facts.plus(first, 1)}, {message("slip.loop_direction"), 27, "forward"});
    list.exchange(first, last, {message("slip.loop_direction"), 27});
  }
  for (const int amount : {1, -1})
    list.replace({{&first, facts.plus(first, amount)}, {&last, facts.plus(last, amount)}},
                 other_range(24, amount > 0 ? "shift up" : "shift down"));
}

// `for (int i = FIRST; i < LAST; i++)`, with any comparison and either direction.
void propose_for_counting_loop(const SourceFacts& facts, const SyntaxNode& loop, EditList& list) {
  const SyntaxNode& condition = condition_of(loop);
  const SourceVariable* counter = facts.variables.of(part_of(condition, 0));
  const SyntaxNode& step =
      exists(field_of(loop, "update")) ? field_of(loop, "update") : field_of(loop, "increment");
  if (counter == nullptr || counter->scope != &loop || !exists(*counter->value) ||
      !is_binary(condition, "< <= > >=") || step.kind != NodeKind::update)
    return;
  const SyntaxNode& first = *counter->value;
  const SyntaxNode& last = part_of(condition, 1);
  const SyntaxNode& sign = operator_of(condition);
  if (sign.text == "<")
    list.replace({{&first, facts.plus(first, 1)}, {&sign, "<="}}, other_range(20, "shift up"));
  if (sign.text == "<=")
    list.replace({{&first, facts.plus(first, -1)}, {&sign, "<"}}, other_range(21, "shift down"));
  const bool rises = sign.text.starts_with('<');
  const std::string end = sign.text.size() == 2 ? std::string(last.text) : facts.plus(last, rises ? -1 : 1);
  list.replace({{&first, end},
                {&sign, rises ? ">=" : "<="},
                {&last, std::string(first.text)},
                {&operator_of(step), rises ? "--" : "++"}},
               {message("slip.loop_direction"), 28, rises ? "reverse" : "forward"});
}

}  // namespace

void propose_ranges(const SourceFacts& facts, EditList& list) {
  for (const SyntaxNode* node : facts.nodes()) {
    if (facts.is(Grammar::python) && is_call_of(*node, "range")) propose_for_range_call(facts, *node, list);
    if (node->type == "for_statement") propose_for_counting_loop(facts, *node, list);
  }
}

}  // namespace judge::edits
