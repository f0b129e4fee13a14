// A problem's example solutions, under submissions/<id>/<expected result>/, and whether each gets that
// result.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/finding.hpp"
#include "authoring/survey.hpp"
#include "grading/grader.hpp"

namespace judge {

enum class Expectation { accepted, brute_force, wrong_answer, run_time_error, time_limit_exceeded, rejected };

struct Example {
  Expectation expectation = Expectation::accepted;
  std::string name;  // "folder/file"
  Path path;
};

// In the order of the expectations, then by name. A folder with another name is a finding.
std::vector<Example> find_examples(const Path& submissions, Findings& findings);

struct ExampleCheck {
  Grader& grader;
  TestSet& tests;
  const Resources& resources;
  const Survey& survey;
  // Leaves out whatever is slow or depends on timing, and tries a wrong solution only where it is known to
  // fail.
  bool quick = false;

  struct Result {
    Finding finding;
    std::optional<Catch> caught;
  };
  // `known` is what the lock file says of it.
  [[nodiscard]] Result check(const Example& example, const std::optional<Catch>& known) const;
};

}  // namespace judge
