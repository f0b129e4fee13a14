#include "explain/fix/trial_inputs.hpp"

#include <algorithm>
#include <set>

#include "base/crypto/hash.hpp"
#include "base/parallel.hpp"
#include "explain/search/probes.hpp"
#include "problem/input/printer.hpp"

namespace judge {
namespace {

constexpr std::size_t drawn_inputs = 300;
constexpr std::size_t first_trial_draw = 900'000;
constexpr std::size_t varied_drawn_inputs = 40;
constexpr std::size_t neighbour_inputs = 24;
constexpr std::size_t most_known_failures = 8;

// Without those that are illegal or have no answer.
std::vector<Test> with_answers(SolutionRunner& runner, std::size_t count,
                               const std::function<std::optional<Instance>(std::size_t)>& make) {
  std::vector<Test> tests(count);
  parallel_for(count, runner.pool().size(), [&](std::size_t number) {
    const SlotPool::Slot slot = runner.take_slot();
    std::optional<Instance> instance = make(number);
    if (!instance) return;
    const Input input{print_instance(*runner.format(), *instance), std::move(*instance)};
    if (auto answer = runner.answer_to(*slot, input)) tests[number] = {input.text, std::move(*answer)};
  });
  std::erase_if(tests, [](const Test& test) { return test.input.empty(); });
  return tests;
}

std::vector<Test> drawn_tests(SolutionRunner& runner, const Cache& cache, const Sampler& sampler) {
  const std::string key = combined_hash({"trial inputs", runner.tests().key_of_all()});
  std::vector<std::string> texts = cache.find_list(key);
  if (texts.empty()) {
    const auto draw = [&](std::size_t number) {
      // A solution may take a high power of the side, so most are tiny.
      return sampler.draw(first_trial_draw + number,
                          number % 3 == 0 ? extra_side_of(number) : std::min(extra_side_of(number), 4));
    };
    for (Test& test : with_answers(runner, drawn_inputs, draw))
      texts.insert(texts.end(), {std::move(test.input), std::move(test.answer)});
    if (!runner.cancel().stop_requested()) cache.put_list(key, texts);
  }
  std::vector<Test> tests(texts.size() / 2);
  for (std::size_t index = 0; index < tests.size(); ++index)
    tests[index] = {std::move(texts[2 * index]), std::move(texts[2 * index + 1])};
  return tests;
}

// A slip that few inputs show is seen on those that are like the counterexample.
std::vector<Test> neighbours_of(SolutionRunner& runner, const Sampler& sampler, const Instance& instance) {
  return with_answers(runner, neighbour_inputs, [&](std::size_t number) {
    Random random(number);
    std::optional<Instance> changed = sampler.mutate(instance, random);
    return changed && number % 2 == 1 ? sampler.mutate(*changed, random) : changed;
  });
}

}  // namespace

TrialInputs trial_inputs(SolutionRunner& runner, const Cache& cache, const Sampler* sampler,
                         const ObservedRun& counterexample) {
  std::vector<Test> varied;
  std::vector<Test> others;
  std::vector<Test> planned;
  TrialInputs result;
  if (sampler != nullptr) {
    others = drawn_tests(runner, cache, *sampler);
    result.drawn = others.size();
    if (counterexample.size() <= small_input_size)
      varied = neighbours_of(runner, *sampler, counterexample.input.instance);
    std::copy_n(others.begin(), std::min(others.size(), varied_drawn_inputs), std::back_inserter(varied));
  }
  std::size_t known_failures = 0;
  for (const ObservedRunPtr& known : runner.cached_runs()) {
    if (known->failed()) (known_failures++ < most_known_failures ? varied : others).push_back(known->test());
  }
  for (Test& test : varied) test.checker = runner.checker();
  for (Test& test : others) test.checker = runner.checker();
  for (std::size_t index = 0; index < runner.tests().size(); ++index) {
    Test test = runner.tests().load(*runner.pool().take(), index);
    if (test.input.size() + test.answer.size() > most_small_test_bytes) continue;
    result.small_tests.push_back(index);
    planned.push_back(std::move(test));
  }

  result.tests.push_back(counterexample.test());
  std::set<std::string> seen{counterexample.input.text};
  const auto add_new = [&](std::vector<Test>& tests) {
    std::ranges::stable_sort(tests, {}, [](const Test& test) { return test.input.size(); });
    for (Test& test : tests) {
      if (seen.insert(test.input).second) result.tests.push_back(std::move(test));
    }
  };
  add_new(varied);
  result.varied = result.tests.size() - 1;
  add_new(others);
  result.first_of_plan = result.tests.size();
  add_new(planned);
  return result;
}

}  // namespace judge
