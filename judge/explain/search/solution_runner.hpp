// Runs one solution on generated inputs, using every slot, until a budget is spent.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "explain/search/secret_tests.hpp"
#include "explain/search/shrinking/shrinker.hpp"
#include "explain/search/work_budget.hpp"
#include "grading/judged_run.hpp"
#include "grading/warm_solution.hpp"
#include "sandbox/pool.hpp"

namespace judge {

// A judged run, together with its input and the expected answer.
struct ObservedRun {
  Input input;
  std::string expected;
  JudgedRun run;
  CheckerOverride checker;
  const InputFormat* format = nullptr;  // null for raw input
  bool is_warm = false;                 // if so, it must be confirmed before it is shown

  [[nodiscard]] bool failed() const { return run.verdict != Verdict::ac; }
  [[nodiscard]] std::int64_t cells() const;
  [[nodiscard]] std::int64_t items() const { return items_in(input.instance); }
  // The cells and items, without the cases that only repeat another to make up their number.
  [[nodiscard]] std::int64_t size() const {
    return format == nullptr ? 0 : own_size(*format, input.instance);
  }
  [[nodiscard]] Test test() const { return {input.text, expected, {}, checker}; }
};

// Null if there was no run: the input was illegal or is a hidden test, or the budget was spent.
using ObservedRunPtr = std::shared_ptr<const ObservedRun>;

// Whether the time, memory or output limit stopped the run. Which of them an infinite loop reaches first is
// chance.
bool exceeded_limit(const JudgedRun& run);
// Whether both runs have the same verdict for the same reason, or both exceeded a limit.
bool is_same_failure_kind(const JudgedRun& one, const JudgedRun& other);
// Whether both have the same verdict and, for a wrong answer, the same output, or both exceeded a limit.
bool is_same_result(const JudgedRun& one, const JudgedRun& other);

// The same solution with limits that are enough for a small input, but stop an infinite loop quickly.
Solution with_reduced_limits(Solution solution);

// Safe to use from several threads.
class SolutionRunner {
 public:
  // `checker` is used for the generated inputs.
  SolutionRunner(SlotPool& pool, TestSet& tests, SecretTests secrets, CheckerOverride checker,
                 Solution solution, WorkBudget& budget, std::function<void(std::size_t runs)> on_run);

  [[nodiscard]] const Problem& problem() const { return tests_.problem(); }
  // Null for raw input.
  [[nodiscard]] const InputFormat* format() const {
    return problem().spec.raw ? nullptr : &*problem().spec.format;
  }
  [[nodiscard]] const Solution& solution() const { return solution_; }
  [[nodiscard]] SlotPool& pool() const { return pool_; }
  [[nodiscard]] TestSet& tests() const { return tests_; }
  [[nodiscard]] const SecretTests& secrets() const { return secrets_; }
  [[nodiscard]] const CheckerOverride& checker() const { return checker_; }
  [[nodiscard]] std::size_t runs() const { return runs_; }

  // What the runs are charged to. No run starts once it is spent.
  [[nodiscard]] WorkBudget& budget() const { return *budget_; }
  // Call it only while no run is going.
  void use_budget(WorkBudget& budget) { budget_ = &budget; }
  [[nodiscard]] bool has_time() const { return budget_->has_left(); }
  [[nodiscard]] std::stop_token cancel() const { return budget_->stop(); }
  // A slot whose work is charged to the budget.
  [[nodiscard]] SlotPool::Slot take_slot() const { return budget_->take(pool_); }

  // Runs the solution, and caches the result for a small input. A small input runs warm if it can, and with
  // reduced limits once one has exceeded a limit. So its result is provisional until `confirm` repeats it.
  ObservedRunPtr observe(Input input);
  ObservedRunPtr observe(Instance instance);
  // The same, but never warm.
  ObservedRunPtr observe_fresh(Input input);
  // Runs the solution under the real limits, without using the cached results.
  ObservedRunPtr measure(Input input);
  // The same, but it runs even if the budget is spent, and records the dialogue of an interactive run.
  // If `before` is warm and proves wrong, all warm results are forgotten, and all later runs are fresh.
  ObservedRunPtr confirm(const ObservedRun& before);
  // Runs the input of a fresh run warm. If the results differ, it has the same effect.
  void check_warm_runs(const ObservedRun& fresh);
  [[nodiscard]] bool were_warm_runs_wrong() const { return were_warm_runs_wrong_; }

  // One of the problem's tests, combined with a run that has already been judged.
  [[nodiscard]] ObservedRun of_test(std::size_t index, JudgedRun run) const;
  // Runs one of the problem's tests under the real limits. Null if the test is hidden.
  ObservedRunPtr measure_test(std::size_t index);
  // The same, but warm if it can be and the test is short. A long test is run only if `may_be_long`.
  ObservedRunPtr observe_test(std::size_t index, bool may_be_long);
  // The runs that `observe` has cached.
  std::vector<ObservedRunPtr> cached_runs();

  // Runs the candidates in order, several at once, and returns the first that is `wanted`.
  std::pair<std::size_t, ObservedRunPtr> find(std::size_t count, const Candidates& candidates,
                                              const std::function<bool(const ObservedRun&)>& wanted);
  // Returns the runs in order, without the null ones. It stops early if several runs exceed a limit.
  std::vector<ObservedRunPtr> observe_all(const std::vector<Input>& inputs);

  // The reference's answer, or nothing if a `promise` program rejects the input or the reference fails on it.
  std::optional<std::string> answer_to(Sandbox& sandbox, const Input& input) const;

  [[nodiscard]] Duration reduced_time_limit() const { return reduced_.budget.time; }
  void use_reduced_limits() { use_reduced_limits_ = true; }
  // A fresh run of a small input has exceeded the real limits, so a warm one that does so is believed.
  void expect_endless_runs() { use_reduced_limits_ = has_exceeded_limit_when_fresh_ = true; }

 private:
  enum class Start { fresh, warm_if_possible };

  [[nodiscard]] bool is_small(const Input& input) const;
  ObservedRunPtr observe_small(Input input, Start start);
  ObservedRunPtr run(Input input, const Solution& solution, Start start = Start::fresh);
  ObservedRunPtr run(Sandbox& sandbox, ObservedRun observed, const Solution& solution,
                     Start start = Start::fresh);
  ObservedRunPtr run_test(std::size_t index, Start start);
  // Nothing if the run must be a fresh one.
  std::optional<JudgedRun> run_warm(Sandbox& sandbox, const Test& test);
  void stop_warm_runs();

  SlotPool& pool_;
  TestSet& tests_;
  SecretTests secrets_;
  CheckerOverride checker_;
  Solution solution_;
  Solution reduced_;
  WarmSolution warm_;
  WorkBudget* budget_;
  std::function<void(std::size_t)> on_run_;
  std::atomic<std::size_t> runs_ = 0;
  std::atomic<bool> use_reduced_limits_ = false;
  std::atomic<bool> has_exceeded_limit_when_fresh_ = false;
  std::atomic<bool> were_warm_runs_wrong_ = false;
  std::atomic<int> wasted_warm_runs_ = 0;  // those that exceeded a limit where a fresh run did not
  std::mutex mutex_;
  std::optional<Duration> slowest_warm_run_;     // of those that ended by themselves
  std::map<std::string, ObservedRunPtr> cache_;  // by the input's text
};

}  // namespace judge
