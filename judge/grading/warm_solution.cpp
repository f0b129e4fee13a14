#include "grading/warm_solution.hpp"

#include <algorithm>
#include <chrono>

#include "toolchain/function/call.hpp"

namespace judge {
namespace {

using std::chrono::milliseconds;

// What a fresh run gets beyond a time limit that was meant for a warm one.
Duration time_to_start(const Language& language) { return milliseconds(language.is_native() ? 10 : 500); }

Budget budget_with(const WarmOptions& options, Budget budget, const Test& test) {
  budget.time = options.time.value_or(budget.time);
  // A program that prints without end is then stopped long before its time limit.
  if (options.is_trial) {
    const Bytes size{std::ssize(test.input) + std::ssize(test.answer)};
    budget.output = std::min(budget.output, kibibytes(64) + size * 16);
  }
  return budget;
}

}  // namespace

WarmSolution::WarmSolution(SlotPool pool, TestSet& tests, Solution solution)
    : pool_(std::move(pool)), tests_(tests), solution_(std::move(solution)) {}

WarmProgram* WarmSolution::warm_program(Sandbox& slot) {
  const std::scoped_lock lock(mutex_);
  // A runner is given only standard input for each run.
  if (!is_prepared_ && !tests_.problem().interactor && solution_.source.input_files.empty()) {
    runner_files_ = tests_.tools().compiler().runner_for(slot, *solution_.program.language);
    if (runner_files_)
      program_.emplace(pool_, solution_.program.runner_command(limits_for(solution_.budget), *runner_files_));
  }
  is_prepared_ = true;
  return program_ ? &*program_ : nullptr;
}

std::optional<JudgedRun> WarmSolution::run_if_warm(Sandbox& slot, const Test& test,
                                                   const WarmOptions& options,
                                                   const std::stop_token& cancel) {
  WarmProgram* program = warm_program(slot);
  if (program == nullptr) return std::nullopt;
  const bool is_function = solution_.source.function.has_value();
  const Budget budget = budget_with(options, solution_.budget, test);
  // A busy host must not make a short run look like an endless one.
  const Duration wall =
      std::max<Duration>(budget.time * 2, options.is_trial ? milliseconds(2000) : Duration()) +
      milliseconds(100);
  const Limits limits = limits_on_this_host({budget.time, wall}, tests_);
  const RunnerRequest request{limits.cpu, limits.wall,
                              budget.output * (is_function ? result_bytes_per_output_byte : 1),
                              options.setting};
  std::optional<Run> run =
      program->run(slot, request, is_function ? tests_.encoded_arguments(test) : test.input, cancel);
  if (cancel.stop_requested()) return JudgedRun();
  if (!run) return std::nullopt;
  // The time includes the runtime's own work, such as compiling, so a run that was not stopped is in time.
  if (run->outcome.ended_by_itself()) run->outcome.cpu = std::min(run->outcome.cpu, limits.cpu);
  return judge_run(slot, tests_, solution_, budget, test, std::move(*run),
                   options.is_trial ? RunDetail::verdict : RunDetail::all);
}

JudgedRun WarmSolution::run_fresh(Sandbox& slot, const Test& test, const WarmOptions& options,
                                  const std::stop_token& cancel) const {
  Solution solution = solution_;
  const Language& language = *solution.program.language;
  solution.budget = budget_with(options, solution.budget, test);
  if (options.time) solution.budget.time += time_to_start(language);
  const std::string assignment = std::string(setting_variable) + "=" + options.setting;
  if (language.runs_on_jvm()) {
    solution.program.runtime_flags.push_back("-D" + assignment);
  } else {
    solution.program.environment.push_back(assignment);
  }
  return options.is_trial ? run_once_and_judge(slot, tests_, solution, test, cancel)
                          : run_and_judge(slot, tests_, solution, test, cancel);
}

JudgedRun WarmSolution::run(Sandbox& slot, const Test& test, const WarmOptions& options,
                            const std::stop_token& cancel) {
  std::optional<JudgedRun> warm = run_if_warm(slot, test, options, cancel);
  return warm ? std::move(*warm) : run_fresh(slot, test, options, cancel);
}

Compilation compile_for_warm_runs(Compiler& compiler, Sandbox& sandbox, const Source& source) {
  Source changed = source;
  if (source.language->warm_build) changed.language = source.language->warm_build.get();
  return compiler.compile(sandbox, changed);
}

}  // namespace judge
