#include "authoring/strength/strengthen.hpp"

#include <algorithm>
#include <set>

#include "authoring/edits/edit_tests.hpp"
#include "authoring/examples.hpp"
#include "explain/explain.hpp"
#include "testset/plan/planner.hpp"

namespace judge {
namespace {

std::optional<std::string> small_counterexample(const JudgeContext& judge, TestSet& tests,
                                                const Example& example, const Source& source) {
  const Mistakes unnamed;
  const ObservedRunPtr found = explain(judge, unnamed, tests, source, Grade{Verdict::ac}, {}).counterexample;
  if (!found || !is_expected(found->run.verdict, example.expectation)) return std::nullopt;
  return found->input.text;
}

// A solution that is only slow, or that overflows, fails only on a large grid of the right shape.
std::optional<std::string> large_counterexample(const JudgeContext& judge, const Problem& own,
                                                const Example& example, const Source& source) {
  Problem problem = own;
  problem.spec.plan_version = newest_plan_version;
  Planner planner(problem, judge.config.settings);
  planner.add({.source = TestRow::DefaultPlan(), .where = problem.spec.where});
  problem.plan = planner.finish();
  TestSet tests = judge.tests_of(problem);
  GradeOptions options;
  options.only = [&](std::size_t index) { return problem.plan[index].is_default; };
  options.time_limit = limit_for_wrong(problem.spec, *source.language);
  const Grade grade = grade_source(judge, tests, source, options);
  if (!is_expected(grade.verdict, example.expectation)) return std::nullopt;
  return tests.load(*judge.pool.take(), grade.first_failure()->index).input;
}

std::optional<std::string> counterexample_for(const JudgeContext& judge, TestSet& tests,
                                              const Example& example) {
  const Problem& problem = tests.problem();
  if (!problem.spec.format || !problem.has_reference()) return std::nullopt;
  const Source source = source_of(example, judge.config);
  const bool is_slow = example.expectation == Expectation::time_limit_exceeded;
  std::optional<std::string> input =
      is_slow ? std::nullopt : small_counterexample(judge, tests, example, source);
  return input ? input : large_counterexample(judge, problem, example, source);
}

}  // namespace

std::vector<AddedTest> find_stronger_tests(const JudgeContext& judge, TestSet& tests,
                                           const Verification& verification, int round,
                                           const std::function<void(const std::string&)>& on_progress) {
  std::vector<AddedTest> added;
  std::vector<std::string> inputs;
  std::set<std::string> names;
  const auto add = [&](const std::string& stem, const std::string& input, Message catches) {
    if (std::ranges::count(inputs, input) > 0) return;
    inputs.push_back(input);
    std::string name;
    for (int number = 1; name.empty() || std::filesystem::exists(tests.problem().spec.folder / name) ||
                         !names.insert(name).second;
         ++number)
      name = std::string(added_tests_folder) + "/" + stem + "-" + std::to_string(number) + ".in";
    added.push_back({{name, input}, std::move(catches)});
  };
  for (const WrongProgram& target : verification.targets) {
    if (round > 0 || !target.survives()) continue;
    if (on_progress) on_progress(target.name);
    std::optional<std::string> input = target.witness ? std::optional(target.witness->text) : std::nullopt;
    if (target.example) input = counterexample_for(judge, tests, *target.example);
    if (!input) continue;
    add(target.name.empty() ? "variant" : Path(target.name).stem().string(), *input,
        target.example ? to_message(target.name) : message("strength.a_variant", target.behaviour));
  }
  for (const SurvivingEdit* edit :
       survivors_to_add_tests_for(judge, tests, verification.edits.survivors, inputs))
    add("edit", edit->failed.input, message("edits.an_edit", edit->solution, edit->line));
  return added;
}

}  // namespace judge
