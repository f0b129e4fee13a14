#pragma once

#include <functional>

#include "authoring/finding.hpp"
#include "grading/grader.hpp"

namespace judge {

struct VerifyOptions {
  bool quick = false;        // see ExampleCheck
  bool update_lock = false;  // write problem.lock, rather than compare with it
  std::function<void(const std::string& step)> on_progress;
};

// Checks a problem's statements, tests, lock file and example solutions. The examples are those of the
// workspace that the problem is in. Throws JudgeFailure if the judge itself fails.
Findings verify(TestSet& tests, Grader& grader, SlotPool& pool, const Resources& resources,
                const VerifyOptions& options);

}  // namespace judge
