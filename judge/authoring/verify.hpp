#pragma once

#include <functional>
#include <optional>

#include "authoring/edits/survivors.hpp"
#include "authoring/strength/strength.hpp"

namespace judge {

struct VerifyOptions {
  bool quick = false;        // see ExampleCheck; the strength of the tests is not measured either
  bool update_lock = false;  // write problem.lock, rather than compare with it
  bool fresh = false;        // run the example solutions again even where nothing has changed
  std::function<void(const std::string& step)> on_progress;
  bool try_edits = false;  // also measure the tests with edits of the accepted solutions, unless `quick`
};

struct Verification {
  Findings findings;
  std::vector<std::string> test_names;
  std::vector<WrongProgram> targets;  // the wrong solutions, then the variants
  EditStrength edits;
  std::optional<Duration> suggested_time;
  bool lock_agrees = false;
  std::string lock;  // the text of problem.lock as it should now be
};

// Checks a problem's statements, tests, lock file and example solutions, and measures the tests' strength.
// The examples are those of the workspace that the problem is in. Throws JudgeFailure if the judge itself
// fails.
Verification verify(const JudgeContext& judge, TestSet& tests, const VerifyOptions& options);

}  // namespace judge
