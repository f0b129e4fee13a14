#include "authoring/edits/edit_tests.hpp"

#include <algorithm>
#include <set>

#include "base/parallel.hpp"
#include "explain/search/instance_size.hpp"
#include "explain/search/solution_runner.hpp"

namespace judge {
namespace {

// For each test, whether it catches the survivor.
std::vector<bool> tests_catching(const JudgeContext& judge, TestSet& tests, const SurvivingEdit& survivor,
                                 const std::vector<Test>& candidates) {
  Grade failure;
  const std::optional<Solution> edited = build_solution(judge, tests.problem(), survivor.source, failure);
  const SlotPool::Slot slot = judge.pool.take();
  std::vector<bool> catching(candidates.size());
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    catching[index] = candidates[index].input == survivor.failed.input;
    if (catching[index] || !edited) continue;
    const JudgedRun run =
        run_and_judge(*slot, tests, with_reduced_limits(*edited), candidates[index], judge.stop);
    judge.throw_if_stopped();
    // Under reduced limits, a run that exceeds one shows something only about a program that is known to.
    catching[index] = exceeded_limit(run) ? exceeded_limit({survivor.verdict}) : run.verdict != Verdict::ac;
  }
  return catching;
}

}  // namespace

std::vector<const SurvivingEdit*> survivors_to_add_tests_for(const JudgeContext& judge, TestSet& tests,
                                                             const std::vector<SurvivingEdit>& survivors,
                                                             const std::vector<std::string>& planned) {
  if (survivors.empty()) return {};
  std::vector<Test> candidates;
  std::vector<const SurvivingEdit*> owners;  // of each candidate; null for a planned one
  std::set<std::string> seen;
  for (const std::string& text : planned) {
    const Input input = read_input(tests.problem().spec, text, "");
    if (own_size(*tests.problem().spec.format, input.instance) > small_input_size) continue;
    candidates.push_back({text, tests.answer_to(*judge.pool.take(), input)});
    owners.push_back(nullptr);
    seen.insert(text);
  }
  for (const SurvivingEdit& survivor : survivors) {
    if (!seen.insert(survivor.failed.input).second) continue;
    candidates.push_back(survivor.failed);
    owners.push_back(&survivor);
  }
  // For each survivor that no chosen test catches yet, the candidates that do.
  std::vector<std::vector<bool>> uncaught(survivors.size());
  parallel_for(survivors.size(), judge.pool.size(),
               [&](std::size_t i) { uncaught[i] = tests_catching(judge, tests, survivors[i], candidates); });

  // Planned inputs come first, then the one that catches the most, then the shortest.
  const auto rank_of = [&](std::size_t index) {
    const auto caught =
        std::ranges::count_if(uncaught, [&](const auto& catching) { return catching[index]; });
    return std::tuple(caught > 0, owners[index] == nullptr, caught, -std::ssize(candidates[index].input));
  };
  std::vector<const SurvivingEdit*> chosen;
  while (!uncaught.empty()) {
    std::size_t best = 0;
    for (std::size_t index = 1; index < candidates.size(); ++index) {
      if (rank_of(index) > rank_of(best)) best = index;
    }
    std::erase_if(uncaught, [&](const std::vector<bool>& catching) { return catching[best]; });
    if (owners[best] != nullptr) chosen.push_back(owners[best]);
  }
  return chosen;
}

}  // namespace judge
