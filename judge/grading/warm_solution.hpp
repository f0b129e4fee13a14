// Runs one solution on many small inputs, without starting its runtime for each. Warm runs are for searching:
// whatever is shown or stored is confirmed by `run_and_judge`.
#pragma once

#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "grading/judged_run.hpp"
#include "sandbox/warm_program.hpp"
#include "testset/judge_context.hpp"

namespace judge {

// The environment variable, or on a JVM the system property, in which a program finds `WarmOptions::setting`.
constexpr std::string_view setting_variable = "GRIDJUDGE_SETTING";

struct WarmOptions {
  std::string setting;
  std::optional<Duration> time;  // replaces the solution's time limit, and may be a few milliseconds
  // If set, only the verdict, the output and the log are needed, and the run is never repeated. Its output
  // may also be only a few times as long as the test.
  bool is_trial = false;
};

// Safe to use from several threads. Where a warm run is not possible, it makes a fresh one.
class WarmSolution {
 public:
  // It starts nothing. The first run on each slot starts a runner, and the destructor ends them all.
  WarmSolution(SlotPool pool, TestSet& tests, Solution solution);
  WarmSolution(const JudgeContext& judge, TestSet& tests, Solution solution)
      : WarmSolution(judge.pool, tests, std::move(solution)) {}

  [[nodiscard]] const Solution& solution() const { return solution_; }

  // The caller holds `slot`, which stands for the core that the run uses.
  JudgedRun run(Sandbox& slot, const Test& test, const WarmOptions& options, const std::stop_token& cancel);

  // The same, but nothing in place of a fresh run.
  std::optional<JudgedRun> run_if_warm(Sandbox& slot, const Test& test, const WarmOptions& options,
                                       const std::stop_token& cancel);

 private:
  // Null if it cannot run warm.
  WarmProgram* warm_program(Sandbox& slot);
  JudgedRun run_fresh(Sandbox& slot, const Test& test, const WarmOptions& options,
                      const std::stop_token& cancel) const;

  SlotPool pool_;
  TestSet& tests_;
  Solution solution_;
  std::mutex mutex_;
  bool is_prepared_ = false;
  std::optional<CachedFolder> runner_files_;
  std::optional<WarmProgram> program_;
};

// Compiles a source that is only for warm runs. In C and C++ it is not optimised, so it compiles sooner, and
// only such a build can run warm. The log has every error, with no warnings and no quoted source.
Compilation compile_for_warm_runs(Compiler& compiler, Sandbox& sandbox, const Source& source);

}  // namespace judge
