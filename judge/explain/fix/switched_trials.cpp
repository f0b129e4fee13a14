#include "explain/fix/switched_trials.hpp"

#include <algorithm>

namespace judge {
namespace {

// A right program may take many more steps than one that crashes or stops early.
constexpr std::int64_t least_steps = 5'000;
constexpr std::int64_t steps_for_each_byte = 100;
constexpr std::int64_t times_known_steps = 6;
constexpr std::int64_t times_for_unknown_steps = 20;
// For the program without edits, and for edits that have passed the whole sample.
constexpr std::int64_t generous_steps = 2'000'000;
// A short test can ask for much work. One that needs more steps is left to the grading.
constexpr std::int64_t steps_for_plan = 100'000;

std::vector<Edit> merged(const std::vector<std::vector<Edit>>& groups) {
  std::vector<Edit> edits;
  edits.reserve(groups.size());
  for (const std::vector<Edit>& group : groups) {
    Edit& edit = edits.emplace_back(Edit{combine_edits(group).value(), {}});
    for (const Edit& each : group) edit.cost += each.cost;
  }
  return edits;
}

}  // namespace

SwitchedTrials::SwitchedTrials(const JudgeContext& judge, SolutionRunner& runner, const SyntaxTree& tree,
                               const std::vector<std::vector<Edit>>& groups, const TrialInputs& inputs)
    : runner_(runner),
      inputs_(inputs),
      edits_(merged(groups)),
      mutants_(judge, *runner.take_slot(), runner.tests(), runner.solution(), tree, edits_),
      steps_(inputs.tests.size()) {}

// Most runs are on an input whose steps are known, and there the limit is low.
std::int64_t SwitchedTrials::most_steps(std::size_t input) const {
  const Test& test = inputs_.tests[input];
  const std::int64_t least =
      least_steps + steps_for_each_byte * (std::ssize(test.input) + std::ssize(test.answer));
  if (steps_[input] > 0) return least + times_known_steps * steps_[input];
  if (input >= inputs_.first_of_plan) return steps_for_plan;
  return std::max(times_for_unknown_steps * (least + steps_[0]), input > inputs_.varied ? generous_steps : 0);
}

EditTrials SwitchedTrials::trials() {
  const TracedRun first =
      mutants_.trace(*runner_.take_slot(), {}, inputs_.tests[0], generous_steps, runner_.cancel());
  // A program that crashes at once says little about the steps of a right one.
  steps_[0] = first.run.verdict == Verdict::wa ? std::max<std::int64_t>(first.steps, 1) : least_steps;

  EditTrials trials{{}, inputs_.tests.size(), inputs_.varied + 1};
  trials.costs.reserve(edits_.size());
  for (const Edit& edit : edits_) trials.costs.push_back(edit.cost);
  trials.run = [this](const EditSet& edits, std::size_t input) {
    const JudgedRun run =
        mutants_.run(*runner_.take_slot(), edits, inputs_.tests[input], most_steps(input), runner_.cancel());
    if (exceeded_limit(run)) return TrialResult{input < inputs_.first_of_plan ? Verdict::tle : Verdict::ac};
    return TrialResult{run.verdict, std::hash<std::string>()(run.output)};
  };
  // The search calls this while no other run is going.
  trials.reached = [this](const EditSet& edits, std::size_t input) {
    TracedRun traced = mutants_.trace(*runner_.take_slot(), edits, inputs_.tests[input], most_steps(input),
                                      runner_.cancel());
    if (traced.run.verdict == Verdict::wa) steps_[input] = std::max(steps_[input], traced.steps);
    return std::move(traced.reached);
  };
  trials.threads = runner_.pool().size();
  return trials;
}

}  // namespace judge
