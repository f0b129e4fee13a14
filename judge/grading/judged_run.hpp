// Runs one compiled solution on one test, and judges the result.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "grading/verdict.hpp"
#include "testset/test_set.hpp"

namespace judge {

struct Solution {
  Source source;
  Program program;
  Budget budget;
};

// One line of an interactive run.
struct Turn {
  bool by_solution = false;
  std::string text;
};

struct JudgedRun {
  Verdict verdict = Verdict::je;
  Duration time{};
  Bytes memory;
  bool by_wall_clock = false;  // a TLE for waiting rather than for computing
  std::vector<Message> notes;
  std::string output;
  std::string log;
  Crash crash;
  // These two are set only for a function. Its `output` is the returned value as text.
  std::string returned;  // as a literal, cut if it is very long; empty if there is no value of the right type
  std::string printed;
  // These two are set only for an interactive run with RecordDialogue::yes.
  std::vector<Turn> dialogue;
  std::string drawing;         // what the interactor drew
  bool touched_input = false;  // whether it read from descriptor 0
};

// A run that only just exceeds the time limit, or that the wall clock stopped, is repeated, and the faster
// run counts. The verdict of a cancelled run is meaningless. Throws JudgeFailure if the judge cannot decide.
JudgedRun run_and_judge(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                        const std::stop_token& cancel = {}, RecordDialogue listen = RecordDialogue::no);

// How much of a JudgedRun is filled in.
enum class RunDetail {
  all,
  verdict,  // only the verdict, the output and the log
};

// Judges a run of a solution that is not interactive, as if `budget` were the solution's. `run` was made
// under `limits_on_this_host`, and its time is not yet scaled.
JudgedRun judge_run(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Budget& budget,
                    const Test& test, Run run, RunDetail detail);

// The same as `run_and_judge` with RunDetail::verdict, but the run is never repeated.
JudgedRun run_once_and_judge(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                             const std::stop_token& cancel);

// A slower host scales the limits up and the measured time down, so that all hosts report the same limits and
// times.
Limits limits_on_this_host(Limits limits, const TestSet& tests);

// One run under other limits, whose output is not checked.
Outcome run_unjudged(Sandbox& sandbox, TestSet& tests, const Solution& solution, const Test& test,
                     const Limits& limits, const std::stop_token& cancel);

}  // namespace judge
