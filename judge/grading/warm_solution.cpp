#include "grading/warm_solution.hpp"

namespace judge {

WarmSolution::WarmSolution(JudgeContext judge, TestSet& tests, Solution solution)
    : judge_(std::move(judge)), tests_(tests), solution_(std::move(solution)) {}

JudgedRun WarmSolution::run(Sandbox& slot, const Test& test, const WarmOptions& options,
                            const std::stop_token& cancel) {
  Solution solution = solution_;
  solution.program.environment.push_back(std::string(setting_variable) + "=" + options.setting);
  if (options.time)
    solution.budget.time = std::min(solution.budget.time, *options.time + std::chrono::milliseconds(500));
  return run_and_judge(slot, tests_, solution, test, cancel);
}

Compilation compile_for_warm_runs(Compiler& compiler, Sandbox& sandbox, const Source& source) {
  return compiler.compile(sandbox, source);
}

}  // namespace judge
