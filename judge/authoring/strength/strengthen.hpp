#pragma once

#include <functional>

#include "authoring/verify.hpp"

namespace judge {

struct AddedTest {
  NamedFile file;  // its name is relative to the problem's folder, and no file has it yet
  Message catches;
};

// Only a few surviving edits are confirmed at a time, so the problem is verified and strengthened again, up
// to this many times in all.
constexpr int most_strengthening_rounds = 5;

// Searches for inputs that catch the programs that pass every test. For a variant that is its witness. For a
// solution it is a counterexample as `explain` finds one, or else a test of the default plan. For the edits
// it is a few of their inputs, and after round 0 it looks only for those. Writes nothing.
std::vector<AddedTest> find_stronger_tests(
    const JudgeContext& judge, TestSet& tests, const Verification& verification, int round,
    const std::function<void(const std::string& step)>& on_progress = {});

}  // namespace judge
