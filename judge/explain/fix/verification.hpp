// Checks an edited source in the ordinary way, before it is shown as a fix.
#pragma once

#include <optional>
#include <span>

#include "explain/fix/fix.hpp"
#include "explain/fix/trial_inputs.hpp"

namespace judge {

// The lines that the edits change together. Nothing if they overlap, or change more lines than a fix may.
std::optional<std::vector<LineEdit>> lines_of_fix(const Source& source, std::span<const Edit> edits);

class FixVerifier {
 public:
  // `grade` is that of the runner's solution.
  FixVerifier(const JudgeContext& judge, SolutionRunner& runner, const Grade& grade,
              const TrialInputs& inputs)
      : judge_(judge), runner_(runner), grade_(grade), inputs_(inputs) {}

  // Whether the edited source compiles and a fresh run passes the counterexample. Safe to call from several
  // threads.
  [[nodiscard]] bool passes_counterexample(std::span<const Edit> edits) const;
  // Nothing unless the edits are all that `Fix` promises.
  [[nodiscard]] std::optional<Fix> verify(std::span<const Edit> edits) const;

 private:
  [[nodiscard]] std::optional<Solution> build_if_passing(std::span<const Edit> edits) const;
  [[nodiscard]] bool passes_small_inputs(const Solution& edited) const;
  [[nodiscard]] bool must_pass(std::size_t test) const;
  [[nodiscard]] bool has_only_other_faults(const Solution& edited, const Grade& grade) const;

  const JudgeContext& judge_;
  SolutionRunner& runner_;
  const Grade& grade_;
  const TrialInputs& inputs_;
};

}  // namespace judge
