// Runs a solution on the samples or on inputs from the user, and keeps its whole output.
#pragma once

#include <string>
#include <vector>

#include "grading/grader.hpp"

namespace judge {

struct SampleRun {
  std::string name;
  Test test;
  JudgedRun run;
};

struct SampleRuns {
  Grade grade;  // without its tests
  std::vector<SampleRun> runs;
};

// Runs on `custom_inputs` if there are any, which must be legal, and otherwise on the samples.
SampleRuns run_samples(const JudgeContext& judge, TestSet& tests, const Source& source,
                       const std::vector<Input>& custom_inputs, bool may_supply_input_files);

}  // namespace judge
