// A row of a plan: one source of tests, with one value for each setting. A row of a spec's `tests` that has
// lists gives one of these for each combination. The default plan builds them directly.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "testset/plan/plan.hpp"

namespace judge {

struct TestRow {
  struct DefaultPlan {};
  struct File {
    std::string input;   // paths from the problem's folder
    std::string answer;  // may be empty
    std::string name;    // of the test; may be empty
  };
  struct Folder {
    std::string path;
  };
  struct Generator {
    std::string path;
    PlannedTest::FromGenerator program;
  };

  std::variant<DefaultPlan, Recipe, ExhaustiveRecipe, Input, File, Folder, Generator, PlannedTest::FromSearch>
      source;
  std::int64_t count = 1;  // of tests from a recipe or a generator, each with its own seed
  Location where;
  CheckerOverride checker;
  NamedSubtasks subtasks;
  std::vector<std::string> promise_arguments;
  // Two tests with the same description and checker are both kept if this differs.
  std::string distinction;
};

}  // namespace judge
