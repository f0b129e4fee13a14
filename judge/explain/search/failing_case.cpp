#include "explain/search/failing_case.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"

namespace judge {
namespace {

// Shrinks the case as if every input failed.
Case simplest_like(const InstanceEditor& editor, const Case& test_case) {
  const FirstFailing first_legal = [](std::size_t count,
                                      const Candidates& candidates) -> std::optional<std::size_t> {
    for (std::size_t number = 0; number < count; ++number) {
      if (candidates(number)) return number;
    }
    return std::nullopt;
  };
  return shrink(editor, editor.alone(test_case), first_legal).cases[0];
}

// The case followed by the simplest one. Null unless the program fails only because of the first.
ObservedRunPtr among_simplest_cases(SolutionRunner& runner, const InstanceEditor& editor,
                                    const ObservedRun& failing) {
  const Case& test_case = failing.input.instance.cases[0];
  const Case simplest = simplest_like(editor, test_case);
  const Instance mixed = editor.together({test_case, simplest});
  if (simplest == test_case || !editor.is_legal(mixed)) return nullptr;
  const ObservedRunPtr others = runner.observe_fresh(editor.input_of(editor.alone(simplest)));
  if (!others || others->failed()) return nullptr;
  ObservedRunPtr observed = runner.measure(editor.input_of(mixed));
  return observed && observed->failed() && is_same_failure_kind(failing.run, observed->run) ? observed
                                                                                            : nullptr;
}

// Removes up to `count` lines from the start of the text, and returns them.
std::string_view take_lines(std::string_view& text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) end = std::min(text.find('\n', end), text.size() - 1) + 1;
  return std::exchange(text, text.substr(end)).substr(0, end);
}

}  // namespace

std::optional<std::size_t> first_wrong_case(SolutionRunner& runner, const InstanceEditor& editor,
                                            const ObservedRun& failing) {
  const auto* comparison = runner.problem().checker_as<Comparison>();
  if (failing.run.verdict != Verdict::wa || comparison == nullptr || runner.problem().interactor ||
      !failing.checker.spelling.empty())
    return std::nullopt;
  const auto lines_in = [](std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
  };
  std::string_view expected = failing.expected;
  std::string_view actual = failing.run.output;
  // If the lines do not correspond, a difference between two of them says nothing about a case.
  if (lines_in(trimmed(expected)) != lines_in(trimmed(actual))) return std::nullopt;
  const std::vector<Case>& cases = failing.input.instance.cases;
  std::size_t lines = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (index == 0 || cases[index] != cases[index - 1]) {
      const Input input = editor.input_of(editor.alone(cases[index]));
      const auto answer = runner.has_time() ? runner.answer_to(*runner.take_slot(), input) : std::nullopt;
      if (!answer || lines_in(*answer) % input.instance.cases.size() != 0) return std::nullopt;
      lines = lines_in(*answer) / input.instance.cases.size();
    }
    if (find_difference(*comparison, take_lines(expected, lines), take_lines(actual, lines))) return index;
  }
  return std::nullopt;
}

std::optional<FailingCase> find_failing_case(SolutionRunner& runner, const InstanceEditor& editor,
                                             ObservedRunPtr& failing) {
  if (editor.format().cases.count.low < 2) return std::nullopt;
  const bool repeats_one_case = own_cases(editor.format(), failing->input.instance).size() == 1;
  const std::optional<std::size_t> wrong = first_wrong_case(runner, editor, *failing);
  if (repeats_one_case && wrong.value_or(0) == 0 && !runner.problem().interactor) {
    if (ObservedRunPtr mixed = among_simplest_cases(runner, editor, *failing);
        mixed && first_wrong_case(runner, editor, *mixed).value_or(0) == 0) {
      failing = std::move(mixed);
      return FailingCase{0, true, false};
    }
  }
  if (!wrong && !repeats_one_case) return std::nullopt;
  return FailingCase{wrong.value_or(0), false, wrong.has_value()};
}

}  // namespace judge
