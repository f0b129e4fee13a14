// Runs one solution on many small inputs, without starting its runtime for each. Warm runs are for searching:
// whatever is shown or stored is confirmed by `run_and_judge`.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "grading/judged_run.hpp"
#include "testset/judge_context.hpp"

namespace judge {

// The environment variable, or on a JVM the system property, in which a program finds `WarmOptions::setting`.
constexpr std::string_view setting_variable = "GRIDJUDGE_SETTING";

struct WarmOptions {
  std::string setting;
  std::optional<Duration> time;  // replaces the solution's time limit, and may be a few milliseconds
  // If set, only the verdict, the output and the log are needed, and the run is never repeated.
  bool is_trial = false;
};

// Safe to use from several threads. Where a warm run is not possible, it makes a fresh one.
class WarmSolution {
 public:
  WarmSolution(JudgeContext judge, TestSet& tests, Solution solution);

  [[nodiscard]] const Solution& solution() const { return solution_; }

  // The caller holds `slot`, which stands for the core that the run uses.
  JudgedRun run(Sandbox& slot, const Test& test, const WarmOptions& options, const std::stop_token& cancel);

 private:
  JudgeContext judge_;
  TestSet& tests_;
  Solution solution_;
};

// Compiles a source that is only for warm runs. In C and C++ it is not optimised, so it compiles sooner.
Compilation compile_for_warm_runs(Compiler& compiler, Sandbox& sandbox, const Source& source);

}  // namespace judge
