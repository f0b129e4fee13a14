#include "explain/fix/switched_trials.hpp"

#include <algorithm>

namespace judge {
namespace {

// A right program may take many more steps than one that crashes or stops early.
constexpr std::int64_t least_steps = 5'000;
constexpr std::int64_t steps_for_each_byte = 100;
constexpr std::int64_t times_known_steps = 6;
// An input on which the program itself needs more is left to the verification.
constexpr std::int64_t steps_of_heavy_input = 40'000;
constexpr std::int64_t generous_steps = 1'000'000;

std::vector<Edit> merged(const std::vector<std::vector<Edit>>& groups) {
  std::vector<Edit> edits;
  edits.reserve(groups.size());
  for (const std::vector<Edit>& group : groups) {
    Edit& edit = edits.emplace_back(Edit{combine_edits(group).value(), {}});
    for (const Edit& each : group) edit.cost += each.cost;
  }
  return edits;
}

TrialResult result_of(const JudgedRun& run) {
  return exceeded_limit(run) ? TrialResult{Verdict::tle}
                             : TrialResult{run.verdict, std::hash<std::string>()(run.output)};
}

}  // namespace

SwitchedTrials::SwitchedTrials(const JudgeContext& judge, SolutionRunner& runner, const SyntaxTree& tree,
                               const std::vector<std::vector<Edit>>& groups, const TrialInputs& inputs)
    : runner_(runner),
      inputs_(inputs),
      edits_(merged(groups)),
      mutants_(judge, *runner.take_slot(), runner.tests(), runner.solution(), tree, edits_),
      baselines_(inputs.tests.size()) {}

const SwitchedTrials::Baseline& SwitchedTrials::baseline(std::size_t input) {
  Baseline& known = baselines_[input];
  std::call_once(known.once, [&] {
    const TracedRun traced =
        mutants_.trace(*runner_.take_slot(), {}, inputs_.tests[input],
                       input == 0 ? generous_steps : steps_of_heavy_input, runner_.cancel());
    known.result = result_of(traced.run);
    known.steps = traced.steps;
    known.is_heavy = input > 0 && exceeded_limit(traced.run) &&
                     (baselines_[0].result.verdict != Verdict::tle || input >= inputs_.first_of_plan);
  });
  return known;
}

std::int64_t SwitchedTrials::most_steps(std::size_t input) {
  const Test& test = inputs_.tests[input];
  const Baseline& known = baseline(input);
  const std::int64_t least =
      least_steps + steps_for_each_byte * (std::ssize(test.input) + std::ssize(test.answer));
  if (known.result.verdict == Verdict::ac || known.result.verdict == Verdict::wa)
    return least + times_known_steps * known.steps;
  return input == 0               ? std::max(least, steps_of_heavy_input)
         : input > inputs_.varied ? generous_steps
                                  : generous_steps / 4;
}

// Most inputs are only run to check edits that pass them, so the first attempt does not wait for a baseline.
// The result does not depend on whether the baseline was known.
TrialResult SwitchedTrials::run(const EditSet& edits, std::size_t input) {
  const auto run_within = [&](std::int64_t steps) {
    return result_of(
        mutants_.run(*runner_.take_slot(), edits, inputs_.tests[input], steps, runner_.cancel()));
  };
  if (input > inputs_.varied && !edits.empty() && run_within(steps_of_heavy_input).verdict == Verdict::ac)
    return {Verdict::ac};
  const Baseline& known = baseline(input);
  if (known.is_heavy) return {Verdict::ac};
  const TrialResult result = edits.empty() ? known.result : run_within(most_steps(input));
  // A short test of the plan can ask for much work.
  return result.verdict == Verdict::tle && input >= inputs_.first_of_plan ? TrialResult{Verdict::ac} : result;
}

EditTrials SwitchedTrials::trials() {
  baseline(0);
  EditTrials trials{{}, inputs_.tests.size(), inputs_.varied + 1};
  trials.costs.reserve(edits_.size());
  for (const Edit& edit : edits_) trials.costs.push_back(edit.cost);
  trials.run = [this](const EditSet& edits, std::size_t input) { return run(edits, input); };
  trials.reached = [this](const EditSet& edits, std::size_t input) {
    const std::int64_t steps = most_steps(input);
    return mutants_.trace(*runner_.take_slot(), edits, inputs_.tests[input], steps, runner_.cancel()).reached;
  };
  trials.threads = runner_.pool().size();
  return trials;
}

}  // namespace judge
