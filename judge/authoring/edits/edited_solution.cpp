#include "authoring/edits/edited_solution.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "grading/grader.hpp"
#include "mutation/edits/likely_edits.hpp"

namespace judge {
namespace {

// An edit that takes more steps than this is taken to loop forever.
std::int64_t steps_allowed_on(const TracedTest& traced) { return 20'000 + 8 * traced.steps; }

}  // namespace

EditedSolution::EditedSolution(const JudgeContext& judge, TestSet& tests, Source source)
    : judge_(judge),
      tests_(tests),
      source_(std::move(source)),
      limits_(edit_limits_for(tests.problem(), *source_.language)),
      tree_(parse_source(source_)) {
  if (!tree_) return;
  edits_ = likely_edits(*tree_);
  std::erase_if(edits_, [](const Edit& edit) { return edit.scope != EditScope::any_input; });
  if (edits_.size() > limits_.edits) edits_.resize(limits_.edits);
}

Source EditedSolution::source_with(std::size_t edit) const {
  return with_text(source_, apply_replacements(source_.file.bytes, edits_[edit].replacements));
}

bool EditedSolution::compile() {
  if (!mutants_ && !edits_.empty()) {
    Grade failure;
    original_ = build_solution(judge_, tests_.problem(), source_, failure);
    if (original_) mutants_.emplace(judge_, *judge_.pool.take(), tests_, *original_, *tree_, edits_);
  }
  return mutants_ && !mutants_->is_empty();
}

std::optional<TracedTest> EditedSolution::trace(Sandbox& slot, Test test) {
  TracedRun traced = mutants_->trace(slot, {}, test, limits_.traced_steps(), judge_.stop);
  judge_.throw_if_stopped();
  if (traced.run.verdict != Verdict::ac) return std::nullopt;
  return TracedTest{std::move(test), traced.steps, std::move(traced.reached),
                    1 + traced.steps / limits_.steps_in_a_run};
}

bool EditedSolution::fails(Sandbox& slot, std::size_t edit, const TracedTest& traced) {
  if (!traced.reached[edit]) return false;
  const JudgedRun run = mutants_->run(slot, {&edit, 1}, traced.test, steps_allowed_on(traced), judge_.stop);
  judge_.throw_if_stopped();
  return run.verdict != Verdict::ac;
}

std::vector<std::optional<std::size_t>> EditedSolution::first_failures(
    const std::vector<std::size_t>& edits, const std::vector<TracedTest>& traced) {
  std::vector<std::optional<std::size_t>> failures(edits.size());
  parallel_for(edits.size(), judge_.pool.size(), [&](std::size_t i) {
    const SlotPool::Slot slot = judge_.pool.take();
    for (std::size_t index = 0; index < traced.size() && !failures[i]; ++index) {
      if (fails(*slot, edits[i], traced[index])) failures[i] = index;
    }
  });
  return failures;
}

std::vector<TracedTest> EditedSolution::trace_all(const std::vector<Test>& tests) {
  std::vector<std::optional<TracedTest>> runs(tests.size());
  parallel_for(tests.size(), judge_.pool.size(),
               [&](std::size_t index) { runs[index] = trace(*judge_.pool.take(), tests[index]); });
  std::vector<TracedTest> traced;
  for (std::optional<TracedTest>& run : runs) {
    if (run) traced.push_back(std::move(*run));
  }
  return traced;
}

}  // namespace judge
