// Small legal inputs that are not among a problem's tests, with the reference's answers.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/search/sampler.hpp"
#include "testset/judge_context.hpp"

namespace judge {

class FreshInputs {
 public:
  // The problem must have a format and a reference. `judge` and `tests` must outlive this.
  FreshInputs(const JudgeContext& judge, TestSet& tests);

  // The inputs of one batch, which are the same on every machine and in no earlier batch.
  const std::vector<Test>& batch(std::size_t number);

  // Nothing if the input could not be added as a test: it breaks a promise, is in no subtask or has no
  // answer.
  [[nodiscard]] std::optional<Test> as_test(Sandbox& slot, const Instance& instance) const;

  // The smallest input found in `most_tries` for which `fails` is still true.
  [[nodiscard]] Test shrunk(Sandbox& slot, const Test& failing, std::size_t most_tries,
                            const std::function<bool(const Test&)>& fails) const;

 private:
  [[nodiscard]] std::optional<Instance> draw(std::size_t number) const;

  const JudgeContext& judge_;
  TestSet& tests_;
  InstanceEditor editor_;
  Sampler sampler_;
  std::vector<std::vector<Test>> batches_;
  std::set<std::string> seen_;
};

}  // namespace judge
