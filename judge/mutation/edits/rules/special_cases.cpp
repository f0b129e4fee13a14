#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "mutation/edits/rules/rules.hpp"

namespace judge::edits {
namespace {

constexpr std::size_t most_input_numbers = 8;

// The function that the program starts in, or in a script the code outside all functions.
const SyntaxNode& main_body(const SourceFacts& facts) {
  const SyntaxNode& main = facts.variables.function_named("main");
  return exists(main) ? body_of(main) : facts.tree.root();
}

std::vector<const SourceVariable*> numbers_of_input(const SourceFacts& facts, const SyntaxNode& place) {
  std::vector<const SourceVariable*> numbers;
  for (const SourceVariable& variable : facts.variables.all()) {
    const auto is_read = [](const SyntaxNode* name) {
      return reads_input(statement_of(*name)) && !exists(loop_around(*name));
    };
    const bool comes_from_input = (is_read(variable.declared) && !variable.is_counter) ||
                                  std::ranges::any_of(variable.uses, [&](const SyntaxNode* use) {
                                    return is_written(*use) && is_read(use);
                                  });
    if (variable.type.name == "int" && comes_from_input && numbers.size() < most_input_numbers &&
        facts.variables.can_read(variable, place))
      numbers.push_back(&variable);
  }
  return numbers;
}

// A size of 1, a start that is the goal, and equal values in the first and the last cell.
std::vector<std::string> special_inputs(const SourceFacts& facts, const SyntaxNode& place) {
  const auto equal = [&](std::string_view one, std::string_view other) {
    return concat({one, " ", facts.dialect.equal_sign, " ", other});
  };
  const auto both = [&](const std::string& one, const std::string& other) {
    return concat({one, " ", facts.dialect.and_sign, " ", other});
  };
  const std::vector<const SourceVariable*> numbers = numbers_of_input(facts, place);
  std::vector<std::string> tests;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const auto name = [&](std::size_t offset) { return numbers[index + offset]->name; };
    if (index < 3) tests.push_back(equal(name(0), "1"));
    if (index == 0 && numbers.size() > 1) tests.push_back(both(equal(name(0), "1"), equal(name(1), "1")));
    if (index + 3 < numbers.size()) tests.push_back(both(equal(name(0), name(2)), equal(name(1), name(3))));
  }
  const std::vector<const SourceVariable*> grids = facts.grids_at(place);
  if (!grids.empty() && numbers.size() > 1) {
    const std::string last = concat({grids[0]->name, "[", facts.arithmetic(numbers[0]->name, "-", "1"), "][",
                                     facts.arithmetic(numbers[1]->name, "-", "1"), "]"});
    tests.push_back(equal(concat({grids[0]->name, "[0][0]"}), last));
  }
  return tests;
}

void propose_early_answers(const SourceFacts& facts, const SyntaxNode& last_read,
                           const std::set<std::string>& answers, EditList& list) {
  const SyntaxNode place = gap_after(last_read).place();
  std::set<std::string> values = answers;
  const std::vector<const SourceVariable*> numbers = numbers_of_input(facts, place);
  if (!numbers.empty())
    values.insert({std::string(numbers[0]->name), facts.arithmetic("2", "*", numbers[0]->name)});
  for (const std::string& test : special_inputs(facts, place)) {
    for (const std::string& value : values) {
      const std::string body =
          concat({facts.print_statement(value), "\n", facts.statement(facts.dialect.end_program)});
      list.insert(gap_after(last_read), facts.if_statement(test, body),
                  {message("slip.special_input"), answers.contains(value) ? 36 : 38});
    }
  }
}

// "Impossible" is usually -1, where the program prints the value that it started with.
void propose_special_answers(const SourceFacts& facts, const SyntaxNode& value,
                             const std::set<std::string>& answers, EditList& list) {
  if (const auto number = integer_of(value)) {
    for (const std::string& answer : answers)
      list.replace(value, answer, {message("slip.special_answer"), 20});
  }
  const SourceVariable* variable = facts.variables.of(array_of(value));
  if (variable == nullptr || !facts.type_of(value).is_integer()) return;
  for (const std::string& special : facts.values_in(*variable)) {
    const std::string test = concat({value.text, " ", facts.dialect.equal_sign, " ", special});
    for (const std::string& answer : answers) {
      const std::string choice = facts.is(Grammar::python)
                                     ? concat({answer, " if ", test, " else ", value.text})
                                     : concat({test, " ? ", answer, " : ", value.text});
      if (special != answer)
        list.replace(value, fitted(value, choice, Binding::choice),
                     {message("slip.special_answer"), answer == "-1" ? 25 : 33});
    }
  }
}

}  // namespace

void propose_special_cases(const SourceFacts& facts, std::optional<std::int64_t> missed_answer,
                           EditList& list) {
  std::set<std::string> answers{"-1", "0"};
  if (missed_answer) answers.insert(std::to_string(*missed_answer));
  for (const SyntaxNode* statement : facts.statements()) {
    for (const SyntaxNode* value : printed_by(*statement).value_or(SyntaxNodes()))
      propose_special_answers(facts, *value, answers, list);
  }
  SyntaxNodes steps = statements_in(main_body(facts));
  std::erase_if(steps, [](const SyntaxNode* each) { return each->kind == NodeKind::function; });
  const SyntaxNode* last_read = nullptr;
  for (const SyntaxNode* each : steps) {
    if (reads_input(*each)) last_read = each;
  }
  if (last_read == nullptr) return;
  propose_early_answers(facts, *last_read, answers, list);
  // A search that finds nothing prints nothing.
  for (const std::string& answer : answers) {
    list.insert(is_jump(*steps.back()) ? gap_before(*steps.back()) : gap_after(*steps.back()),
                facts.print_statement(answer), {message("slip.missing_answer"), 26});
  }
}

}  // namespace judge::edits
