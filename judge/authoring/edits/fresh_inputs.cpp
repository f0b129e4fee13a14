#include "authoring/edits/fresh_inputs.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "explain/search/probes.hpp"
#include "explain/search/shrinking/shrinker.hpp"

namespace judge {
namespace {

constexpr std::size_t inputs_in_a_batch = 25;
// Other searches with the sampler use lower numbers.
constexpr std::size_t first_fresh_draw = 2'000'000;

}  // namespace

FreshInputs::FreshInputs(const JudgeContext& judge, TestSet& tests)
    : judge_(judge), tests_(tests), editor_(tests.problem()), sampler_(tests.problem(), editor_) {}

// Every third input is changed a little after it is drawn, so that it has no family's regular shape.
std::optional<Instance> FreshInputs::draw(std::size_t number) const {
  std::optional<Instance> drawn = sampler_.draw(first_fresh_draw + number, extra_side_of(number));
  if (!drawn || number % 3 != 2) return drawn;
  Random random(number);
  return sampler_.mutate(*drawn, random).value_or(*drawn);
}

const std::vector<Test>& FreshInputs::batch(std::size_t number) {
  while (batches_.size() <= number) {
    std::vector<std::optional<Test>> drawn(inputs_in_a_batch);
    parallel_for(drawn.size(), judge_.pool.size(), [&](std::size_t index) {
      judge_.throw_if_stopped();
      if (const std::optional<Instance> instance = draw(batches_.size() * inputs_in_a_batch + index))
        drawn[index] = as_test(*judge_.pool.take(), *instance);
    });
    std::vector<Test>& tests = batches_.emplace_back();
    for (std::optional<Test>& test : drawn) {
      if (test && seen_.insert(test->input).second) tests.push_back(std::move(*test));
    }
  }
  return batches_[number];
}

std::optional<Test> FreshInputs::as_test(Sandbox& slot, const Instance& instance) const {
  const Spec& spec = tests_.problem().spec;
  const auto has_it = [&](const Subtask& subtask) { return belongs_to(subtask, spec, instance); };
  if (!spec.subtasks.empty() && std::ranges::none_of(spec.subtasks, has_it)) return std::nullopt;
  Input input = editor_.input_of(instance);
  std::optional<std::string> answer = tests_.answer_if_legal(slot, input);
  if (!answer) return std::nullopt;
  return Test{std::move(input.text), std::move(*answer)};
}

Test FreshInputs::shrunk(Sandbox& slot, const Test& failing, std::size_t most_tries,
                         const std::function<bool(const Test&)>& fails) const {
  std::size_t tries = 0;
  const FirstFailing first_failing = [&](std::size_t count,
                                         const Candidates& candidates) -> std::optional<std::size_t> {
    for (std::size_t number = 0; number < count && tries < most_tries; ++number) {
      const std::optional<Instance> candidate = candidates(number);
      if (!candidate) continue;
      ++tries;
      if (const std::optional<Test> test = as_test(slot, *candidate); test && fails(*test)) return number;
    }
    return std::nullopt;
  };
  const Instance start = read_input(tests_.problem().spec, failing.input, "").instance;
  return as_test(slot, shrink(editor_, start, first_failing)).value_or(failing);
}

}  // namespace judge
