// Finds what a program's failures have in common. These checks work for any problem.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "explain/diagnosis/mistakes.hpp"
#include "explain/search/solution_runner.hpp"
#include "grading/grader.hpp"

namespace judge {

struct Pattern {
  Message description;
  std::string mistake;                                  // empty if many different mistakes cause this pattern
  std::function<bool(const ObservedRun&)> agrees_with;  // false if this run contradicts `description`
};

// Every pattern that is true of these runs, the most informative first.
std::vector<Pattern> patterns_in(const Problem& problem, const std::vector<ObservedRunPtr>& evidence);

// Removes the patterns that another run contradicts, whether on a generated input or on a test of the
// problem. It runs the tests that grading did not reach, as long as there is time. The long ones are left out
// if the program `has_accepted_fix`, since it then has no other fault that only they could show.
void keep_true_patterns(std::vector<Pattern>& patterns, SolutionRunner& runner, const Grade& grade,
                        bool has_accepted_fix);

// Returns a pattern if each case of the input passes alone, but they fail together. If an input must
// have several cases, "alone" means repeated, and a repeat that gets another answer than the first also
// counts.
std::optional<Pattern> pattern_between_cases(SolutionRunner& runner, const InstanceEditor& editor,
                                             const ObservedRun& failing);

// If the output differs from the answer in exactly one integer, returns the expected and the printed value.
std::optional<std::pair<std::int64_t, std::int64_t>> differing_numbers(const ObservedRun& observed);

}  // namespace judge
