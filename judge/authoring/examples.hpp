// Whether each of a problem's example solutions gets the result that its folder names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/finding.hpp"
#include "authoring/survey.hpp"
#include "grading/grader.hpp"
#include "problem/example_files.hpp"

namespace judge {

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
