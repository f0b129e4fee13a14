// Finds the smallest input that a solution fails.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "explain/search/scaling.hpp"
#include "grading/grader.hpp"

namespace judge {

struct SearchResult {
  ObservedRunPtr smallest;         // null if no failing input was found that may be shown
  std::optional<Scaling> scaling;  // set if the size of the input causes the failure
  std::vector<ObservedRunPtr> probes;
  bool is_whole_test = false;  // `smallest` is the test that failed, and the search has been put off
};

struct CounterexampleSearch {
  SolutionRunner& runner;
  const Grade& grade;
  const std::vector<Input>& probes;
  Duration phase_work;  // the part of the budget for each phase of trying random inputs
  std::function<void(const ObservedRun&)> on_smaller;
  // If shrinking would need runs that are large or exceed a limit, the failing test is enough for now.
  bool may_give_whole_test = false;
};

SearchResult search_grids(const CounterexampleSearch& context, const InstanceEditor& editor,
                          const Sampler& sampler);

// Finds the shortest failing test. This is for problems with raw input, or with no reference to answer new
// inputs.
SearchResult search_tests(const CounterexampleSearch& context);

}  // namespace judge
