// An accepted solution with its edits, and the tests and inputs that they are tried on.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "authoring/edits/edit_limits.hpp"
#include "mutation/mutants.hpp"

namespace judge {

// A test that the unedited solution has passed, and what that run did.
struct TracedTest {
  Test test;
  std::int64_t steps = 0;
  std::vector<bool> reached;  // for each edit
  std::int64_t cost = 1;      // of one run on it, in runs of a program that does almost nothing
};

// The functions that take a slot are safe to call from several threads, once `compile` has succeeded.
class EditedSolution {
 public:
  // It compiles nothing. `judge` and `tests` must outlive this.
  EditedSolution(const JudgeContext& judge, TestSet& tests, Source source);

  [[nodiscard]] const JudgeContext& judge() const { return judge_; }
  [[nodiscard]] TestSet& tests() const { return tests_; }
  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const EditLimits& limits() const { return limits_; }
  // The likeliest edits that can change the result on a small input. None if the source cannot be parsed.
  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }
  [[nodiscard]] Source source_with(std::size_t edit) const;

  // False if no edit can be run. Only the first call compiles.
  bool compile();
  [[nodiscard]] const Solution& original() const { return original_.value(); }
  [[nodiscard]] bool can_run(std::size_t edit) const { return mutants_->has(edit); }

  // These make warm runs, so their results must be confirmed before they are shown.
  // Nothing if the unedited solution does not pass.
  std::optional<TracedTest> trace(Sandbox& slot, Test test);
  bool fails(Sandbox& slot, std::size_t edit, const TracedTest& traced);
  // The same for each of `edits`, on all slots: the index of the first test that it fails.
  std::vector<std::optional<std::size_t>> first_failures(const std::vector<std::size_t>& edits,
                                                         const std::vector<TracedTest>& traced);
  // Traces the tests on all slots, and leaves out those that the unedited solution does not pass.
  std::vector<TracedTest> trace_all(const std::vector<Test>& tests);

 private:
  const JudgeContext& judge_;
  TestSet& tests_;
  Source source_;
  EditLimits limits_;
  std::unique_ptr<const SyntaxTree> tree_;
  std::vector<Edit> edits_;
  std::optional<Solution> original_;
  std::optional<Mutants> mutants_;
};

}  // namespace judge
