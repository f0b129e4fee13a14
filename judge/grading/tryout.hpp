// Running a solution on the samples or on one input of the user's, with all that it prints kept.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/grader.hpp"

namespace judge {

struct Tryout {
  std::string name;
  Test test;
  Trial trial;
};

struct Tryouts {
  Grade grade;  // without its tests
  std::vector<Tryout> runs;
};

// `own` must be legal.
Tryouts try_out(Grader& grader, SlotPool& pool, TestSet& tests, const Source& source,
                const std::optional<Input>& own);

}  // namespace judge
