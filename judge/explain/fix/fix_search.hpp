// Searches for a few small edits that make a wrong solution right.
//
//   likely edits ─► switched, on small inputs ─► those that cannot be switched ─► verify
#pragma once

#include <optional>
#include <span>

#include "explain/fix/fix.hpp"
#include "explain/search/sampler.hpp"
#include "explain/search/solution_runner.hpp"

namespace judge {

struct FixRequest {
  const Grade& grade;
  const ObservedRun& counterexample;
  const Sampler* sampler = nullptr;      // null if the problem cannot draw inputs
  std::span<const FaultLocation> known;  // edits on these lines are tried sooner
};

// It uses the runner's budget, but a fix that it has found is verified even after that is spent.
std::optional<Fix> search_for_fix(const JudgeContext& judge, SolutionRunner& runner,
                                  const FixRequest& request);

}  // namespace judge
