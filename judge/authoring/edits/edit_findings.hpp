// The part of `problem verify` that measures the tests with edits of the accepted solutions.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "authoring/edits/survivors.hpp"
#include "authoring/finding.hpp"
#include "problem/example_files.hpp"

namespace judge {

// Adds a finding for each solution, and returns the totals. The solutions must pass every test.
EditStrength check_edits(const JudgeContext& judge, TestSet& tests, const TestStatistics& statistics,
                         const std::vector<Example>& accepted, bool fresh,
                         const std::function<void(const std::string& step)>& on_progress, Findings& findings);

}  // namespace judge
