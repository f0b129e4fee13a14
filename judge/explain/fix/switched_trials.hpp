// Runs a solution's switched edits on the trial inputs, within a budget.
#pragma once

#include <mutex>
#include <vector>

#include "explain/fix/edit_search.hpp"
#include "explain/fix/trial_inputs.hpp"
#include "mutation/mutants.hpp"

namespace judge {

class SwitchedTrials {
 public:
  // The edits of each group do not overlap, and are switched together. All arguments must outlive this.
  SwitchedTrials(const JudgeContext& judge, SolutionRunner& runner, const SyntaxTree& tree,
                 const std::vector<std::vector<Edit>>& groups, const TrialInputs& inputs);

  [[nodiscard]] const Mutants& mutants() const { return mutants_; }
  // All but `can_add`, `accept` and `may_continue`. The mutants must not be empty.
  EditTrials trials();

 private:
  // What the program does on an input without edits.
  struct Baseline {
    std::once_flag once;
    TrialResult result;
    std::int64_t steps = 0;
    bool is_heavy = false;  // it needs too many steps to search with, and counts as passed
  };

  const Baseline& baseline(std::size_t input);
  std::int64_t most_steps(std::size_t input);
  TrialResult run(const EditSet& edits, std::size_t input);

  SolutionRunner& runner_;
  const TrialInputs& inputs_;
  std::vector<Edit> edits_;
  Mutants mutants_;
  std::vector<Baseline> baselines_;
};

}  // namespace judge
