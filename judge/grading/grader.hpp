// Grades a source file on a problem. Commands and the daemon all grade through this.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grading/judged_run.hpp"
#include "grading/subtasks.hpp"
#include "sandbox/pool.hpp"
#include "testset/judge_context.hpp"

namespace judge {

constexpr std::size_t kept_output_bytes = 4096;

struct TestResult {
  std::size_t index = 0;  // in the problem's plan
  JudgedRun run;          // with its log and the start of its output only if it failed

  // The output is cut between two characters, and a character has up to four bytes.
  [[nodiscard]] bool has_whole_output() const { return run.output.size() + 4 <= kept_output_bytes; }
};

struct Grade {
  Verdict verdict = Verdict::je;  // of the first failing test in the problem's order
  Score score;
  Budget budget;
  Duration time{};  // the greatest over `tests`
  Bytes memory;
  std::string compile_log;
  std::vector<Diagnostic> reasons;  // why it is a JE, or a CE that the log does not explain
  // In order, up to the first failure of each subtask. This does not depend on how many tests ran at once.
  std::vector<TestResult> tests;
  std::vector<SubtaskResult> subtasks;
  std::vector<std::string> input_files;  // the names under which the solution was also given each test

  // Null if no test failed.
  [[nodiscard]] const TestResult* first_failure() const;
};

struct GradeOptions {
  bool all_tests = false;
  // If set, it selects the tests to run. The score is then meaningless.
  std::function<bool(std::size_t index)> only;
  std::optional<Duration> time_limit;  // replaces the limit for the solution's language
  // Called from several threads. If it returns a run, that run is used and the test is not run.
  std::function<std::optional<JudgedRun>(std::size_t index)> recall;
  // Called from several threads, one at a time.
  std::function<void(std::size_t done, const PlannedTest& next)> on_progress;
  // Called in the same way. It may report a test whose result is later dropped because an earlier test
  // failed.
  std::function<void(std::size_t index, const JudgedRun&)> on_result;
  bool may_supply_input_files = false;  // see input_files.hpp
};

// If the judge fails, grading is repeated once, and a second failure gives JE. An error in the spec is thrown
// as BadInput. Safe to call from several threads; the pool limits how much runs at once.
Grade grade_source(const JudgeContext& judge, TestSet& tests, const Source& source,
                   const GradeOptions& options = {});

// Why a solution to this problem cannot be in that language, if it cannot.
std::optional<Message> refuse_language(const Spec& spec, const Language& language,
                                       const Languages& languages);

// Compiles the source, with its language's driver if it must be a function. If that fails, it returns nothing
// and puts the reason in `grade`.
std::optional<Solution> build_solution(const JudgeContext& judge, const Problem& problem, Source source,
                                       Grade& grade);

}  // namespace judge
