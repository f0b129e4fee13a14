// The small inputs on which edits are tried.
#pragma once

#include <vector>

#include "explain/search/sampler.hpp"
#include "explain/search/solution_runner.hpp"

namespace judge {

// The most that the input and the answer of a small test have together.
constexpr std::size_t most_small_test_bytes = 2000;

struct TrialInputs {
  // The counterexample, then `varied` inputs from small to large that tell edits apart, then all others.
  // Those from `first_of_plan` on are the plan's small tests.
  std::vector<Test> tests;
  std::size_t varied = 0;
  std::size_t first_of_plan = 0;
  std::size_t drawn = 0;                 // how many are new random inputs
  std::vector<std::size_t> small_tests;  // their numbers in the plan
};

// `sampler` is null if the problem cannot draw inputs. Those that it draws are cached for the problem.
TrialInputs trial_inputs(SolutionRunner& runner, const Cache& cache, const Sampler* sampler,
                         const ObservedRun& counterexample);

}  // namespace judge
