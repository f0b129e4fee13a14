#include "explain/search/solution_runner.hpp"

#include <algorithm>
#include <chrono>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "problem/input/parser.hpp"
#include "problem/input/printer.hpp"

namespace judge {
namespace {

constexpr std::size_t most_runs_over_limit = 4;
// Up to this size, a fresh run is mostly start-up.
constexpr std::size_t most_short_test_bytes = 65'536;

constexpr int most_wasted_warm_runs = 3;

// A warm run has no start-up, so an endless loop stands out from the runs that have ended.
Duration warm_time_limit(Duration slowest_run) { return slowest_run * 10 + std::chrono::milliseconds(50); }

// Saves memory: only the start of a very long output is useful, and the log of a run that passed is not
// needed.
void trim_output(ObservedRun& observed) {
  if (!observed.failed()) observed.run.log = observed.run.printed = std::string();
  std::string& output = observed.run.output;
  output = std::string(utf8_prefix(output, observed.expected.size() * 2 + kibibytes(64).size()));
}

}  // namespace

std::int64_t ObservedRun::cells() const {
  // Without a main grid, each case has a board of one cell that is not part of the input.
  const bool has_main_grid = format == nullptr || format->has_main_grid();
  return cells_in(input.instance) - (has_main_grid ? 0 : std::ssize(input.instance.cases));
}

bool exceeded_limit(const JudgedRun& run) {
  return run.verdict == Verdict::tle || run.verdict == Verdict::mle || run.verdict == Verdict::ole;
}

bool is_same_failure_kind(const JudgedRun& one, const JudgedRun& other) {
  if (exceeded_limit(one)) return exceeded_limit(other);
  return one.verdict == other.verdict && one.crash.cause == other.crash.cause;
}

bool is_same_result(const JudgedRun& one, const JudgedRun& other) {
  if (exceeded_limit(one)) return exceeded_limit(other);
  return one.verdict == other.verdict && (one.verdict != Verdict::wa || one.output == other.output);
}

Solution with_reduced_limits(Solution solution) {
  Budget& budget = solution.budget;
  budget.time = std::min(budget.time, std::clamp<Duration>(budget.time / 5, std::chrono::milliseconds(100),
                                                           std::chrono::seconds(1)));
  budget.output = std::min(budget.output, mebibytes(1));
  return solution;
}

SolutionRunner::SolutionRunner(SlotPool& pool, TestSet& tests, SecretTests secrets, CheckerOverride checker,
                               Solution solution, WorkBudget& budget, std::function<void(std::size_t)> on_run)
    : pool_(pool),
      tests_(tests),
      secrets_(std::move(secrets)),
      checker_(std::move(checker)),
      solution_(std::move(solution)),
      reduced_(with_reduced_limits(solution_)),
      warm_(pool, tests, reduced_),
      budget_(&budget),
      on_run_(std::move(on_run)) {}

std::optional<std::string> SolutionRunner::answer_to(Sandbox& sandbox, const Input& input) const {
  return tests_.answer_if_legal(sandbox, input);
}

ObservedRunPtr SolutionRunner::run(Input input, const Solution& solution, Start start) {
  if (!has_time() || secrets_.has_input(input.text)) return nullptr;
  const SlotPool::Slot slot = take_slot();
  if (!has_time()) return nullptr;  // it was spent during the wait for the slot
  std::optional<std::string> expected = answer_to(*slot, input);
  if (!expected) return nullptr;
  return run(*slot, {std::move(input), std::move(*expected), {}, checker_, format()}, solution, start);
}

std::optional<JudgedRun> SolutionRunner::run_warm(Sandbox& sandbox, const Test& test) {
  if (were_warm_runs_wrong_) return std::nullopt;
  WarmOptions options;
  if (const std::scoped_lock lock(mutex_); slowest_warm_run_)
    options.time = std::min(reduced_.budget.time, warm_time_limit(*slowest_warm_run_));
  std::optional<JudgedRun> warm = warm_.run_if_warm(sandbox, test, options, cancel());
  if (!warm || exceeded_limit(*warm)) return warm;
  const std::scoped_lock lock(mutex_);
  slowest_warm_run_ = std::max(slowest_warm_run_.value_or(Duration()), warm->time);
  return warm;
}

void SolutionRunner::stop_warm_runs() {
  spdlog::debug("going on without warm runs: a fresh run had another result");
  were_warm_runs_wrong_ = true;
  const std::scoped_lock lock(mutex_);
  std::erase_if(cache_, [](const auto& entry) { return entry.second->is_warm; });
}

void SolutionRunner::check_warm_runs(const ObservedRun& fresh) {
  if (!has_time() || !is_small(fresh.input) || exceeded_limit(fresh.run)) return;
  const std::optional<JudgedRun> warm = run_warm(*take_slot(), fresh.test());
  if (warm && !cancel().stop_requested() && !is_same_failure_kind(fresh.run, *warm)) stop_warm_runs();
}

ObservedRunPtr SolutionRunner::run(Sandbox& sandbox, ObservedRun observed, const Solution& solution,
                                   Start start) {
  const Test test = observed.test();
  std::optional<JudgedRun> warm = start == Start::fresh ? std::nullopt : run_warm(sandbox, test);
  // Until a fresh run has exceeded a limit, the program may only be slow.
  const bool is_in_doubt = warm && exceeded_limit(*warm) && !has_exceeded_limit_when_fresh_;
  observed.is_warm = warm && !is_in_doubt;
  observed.run =
      observed.is_warm ? std::move(*warm) : run_and_judge(sandbox, tests_, solution, test, cancel());
  if (cancel().stop_requested()) return nullptr;
  if (!observed.is_warm && exceeded_limit(observed.run)) has_exceeded_limit_when_fresh_ = true;
  if (is_in_doubt && !exceeded_limit(observed.run) && ++wasted_warm_runs_ == most_wasted_warm_runs)
    stop_warm_runs();
  trim_output(observed);
  const std::scoped_lock lock(mutex_);
  on_run_(++runs_);
  return std::make_shared<const ObservedRun>(std::move(observed));
}

ObservedRunPtr SolutionRunner::measure(Input input) { return run(std::move(input), solution_); }

bool SolutionRunner::is_small(const Input& input) const {
  return !problem().spec.raw && own_size(*format(), input.instance) <= small_input_size;
}

ObservedRunPtr SolutionRunner::observe_small(Input input, Start start) {
  {
    const std::scoped_lock lock(mutex_);
    const auto known = cache_.find(input.text);
    if (known != cache_.end() && (start != Start::fresh || !known->second->is_warm)) return known->second;
  }
  ObservedRunPtr observed = run(std::move(input), use_reduced_limits_ ? reduced_ : solution_, start);
  if (!observed) return nullptr;
  if (exceeded_limit(observed->run)) use_reduced_limits();
  const std::scoped_lock lock(mutex_);
  if (observed->is_warm && were_warm_runs_wrong_) return observed;  // they were stopped during this run
  ObservedRunPtr& cached = cache_[observed->input.text];
  if (!cached || (cached->is_warm && !observed->is_warm)) cached = std::move(observed);
  return cached;
}

ObservedRunPtr SolutionRunner::observe(Input input) {
  if (!is_small(input)) return measure(std::move(input));
  return observe_small(std::move(input), Start::warm_if_possible);
}

ObservedRunPtr SolutionRunner::observe_fresh(Input input) {
  if (!is_small(input)) return measure(std::move(input));
  return observe_small(std::move(input), Start::fresh);
}

ObservedRunPtr SolutionRunner::observe(Instance instance) {
  return observe(Input{print_instance(*problem().spec.format, instance), std::move(instance)});
}

ObservedRunPtr SolutionRunner::confirm(const ObservedRun& before) {
  ObservedRun observed{before.input, before.expected,
                       run_and_judge(*take_slot(), tests_, solution_, before.test(), {}, RecordDialogue::yes),
                       before.checker, before.format};
  trim_output(observed);
  ++runs_;
  // A fresh run under the reduced limits would have been stopped too.
  const bool is_only_slow = exceeded_limit(before.run) && observed.run.time > reduced_.budget.time;
  if (before.is_warm && !is_only_slow && !is_same_result(before.run, observed.run)) stop_warm_runs();
  return std::make_shared<const ObservedRun>(std::move(observed));
}

ObservedRun SolutionRunner::of_test(std::size_t index, JudgedRun run) const {
  const Spec& spec = problem().spec;
  Test test = tests_.load(*take_slot(), index);
  Instance instance = spec.raw ? Instance() : parse_instance(*spec.format, test.input, "");
  return {{std::move(test.input), std::move(instance)},
          std::move(test.answer),
          std::move(run),
          std::move(test.checker),
          format()};
}

ObservedRunPtr SolutionRunner::run_test(std::size_t index, Start start) {
  if (!has_time() || secrets_.hides(problem().plan[index])) return nullptr;
  ObservedRun observed = of_test(index, {});
  if (secrets_.has_input(observed.input.text)) return nullptr;
  return run(*take_slot(), std::move(observed), solution_, start);
}

ObservedRunPtr SolutionRunner::measure_test(std::size_t index) { return run_test(index, Start::fresh); }

ObservedRunPtr SolutionRunner::observe_test(std::size_t index, bool may_be_long) {
  if (!has_time()) return nullptr;
  if (tests_.load(*take_slot(), index).input.size() > most_short_test_bytes)
    return may_be_long ? measure_test(index) : nullptr;
  const ObservedRunPtr observed = run_test(index, Start::warm_if_possible);
  // The limits of a warm run are meant for a small input.
  return observed && observed->is_warm && exceeded_limit(observed->run) ? measure_test(index) : observed;
}

std::vector<ObservedRunPtr> SolutionRunner::cached_runs() {
  const std::scoped_lock lock(mutex_);
  std::vector<ObservedRunPtr> all;
  all.reserve(cache_.size());
  for (const auto& [text, observed] : cache_) all.push_back(observed);
  return all;
}

std::pair<std::size_t, ObservedRunPtr> SolutionRunner::find(
    std::size_t count, const Candidates& candidates, const std::function<bool(const ObservedRun&)>& wanted) {
  std::mutex mutex;
  std::atomic<std::size_t> first = SIZE_MAX;
  ObservedRunPtr found;
  parallel_for(count, pool_.size(), [&](std::size_t number) {
    if (number > first || !has_time()) return;
    std::optional<Instance> candidate;
    {
      const WorkBudget::OwnWork work(*budget_);
      candidate = candidates(number);
    }
    const ObservedRunPtr observed = candidate ? observe(std::move(*candidate)) : nullptr;
    const std::scoped_lock lock(mutex);
    if (!observed || !wanted(*observed) || number > first) return;
    first = number;
    found = observed;
  });
  return {first, found};
}

std::vector<ObservedRunPtr> SolutionRunner::observe_all(const std::vector<Input>& inputs) {
  std::vector<ObservedRunPtr> all(inputs.size());
  std::atomic<std::size_t> over_limit = 0;
  parallel_for(inputs.size(), pool_.size(), [&](std::size_t index) {
    if (over_limit < most_runs_over_limit) all[index] = observe(inputs[index]);
    if (all[index] && exceeded_limit(all[index]->run)) ++over_limit;
  });
  std::erase(all, nullptr);
  return all;
}

}  // namespace judge
