#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/locations/location.hpp"
#include "grading/grader.hpp"
#include "mutation/edit.hpp"

namespace judge {

// Edits after which a solution is right on its counterexample, on every small test and on some hundreds of
// new inputs, and fails no test that it passed before.
struct Fix {
  std::vector<LineEdit> edits;           // in the order of their lines
  std::vector<FaultLocation> locations;  // one for each slip, without the edit
  Verdict verdict = Verdict::je;         // of the edited program, on all tests
  // If that is not AC, the second fault: the first test that still fails, and where it crashes, if known.
  std::optional<TestResult> remaining;
};

}  // namespace judge
