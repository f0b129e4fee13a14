// Runs a solution's switched edits on the trial inputs, within a budget.
#pragma once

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
  [[nodiscard]] std::int64_t most_steps(std::size_t input) const;

  SolutionRunner& runner_;
  const TrialInputs& inputs_;
  std::vector<Edit> edits_;
  Mutants mutants_;
  std::vector<std::int64_t> steps_;  // that a run took on each input, or 0 if that is not known
};

}  // namespace judge
