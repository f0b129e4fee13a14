#include "authoring/edits/edit_findings.hpp"

#include <algorithm>
#include <iterator>

#include "authoring/examples.hpp"
#include "base/text/text.hpp"

namespace judge {
namespace {

// A problem that an earlier release locked passes `--strict` as it did then.
Severity level_of_faults(const Spec& spec) {
  return spec.plan_version < third_plan_version ? Severity::skipped : Severity::warning;
}

Finding finding_on(const EditStrength& strength, const std::string& name, const Spec& spec) {
  if (strength.edits_tried == 0) return {Severity::skipped, {{name}, message("edits.none")}};
  const std::size_t survivors = strength.survivors.size();
  Message what = survivors == 0 ? message("edits.all_caught", strength.edits_tried)
                                : message("edits.survive", survivors, strength.edits_tried);
  if (strength.unconfirmed > 0)
    what = message("text.sentence_then", what, message("edits.unconfirmed", strength.unconfirmed));
  if (survivors == 0) return {Severity::passed, {{name}, std::move(what)}};
  return {level_of_faults(spec), {{name}, message("text.sentence_then", what, message("edits.advice"))}};
}

}  // namespace

EditStrength check_edits(const JudgeContext& judge, TestSet& tests, const TestStatistics& statistics,
                         const std::vector<Example>& accepted, bool fresh,
                         const std::function<void(const std::string& step)>& on_progress,
                         Findings& findings) {
  const Problem& problem = tests.problem();
  EditStrength total;
  if (accepted.empty()) return total;
  if (!problem.spec.format || !problem.has_reference()) {
    findings.add(Severity::skipped, message("edits.no_inputs"));
    return total;
  }
  FreshInputs inputs(judge, tests);
  for (const Example& example : accepted) {
    if (on_progress) on_progress(example.name);
    EditedSolution solution(judge, tests, source_of(example, judge.config));
    EditStrength strength = measure_with_edits(solution, example.name, inputs, statistics, fresh);
    findings.all.push_back(finding_on(strength, example.name, problem.spec));
    if (const std::string& input = strength.failed_without_edits; !input.empty()) {
      const Message what = message("edits.fails_unedited", printable_line(abbreviated(trimmed(input), 500)));
      findings.all.push_back({level_of_faults(problem.spec), {{example.name}, what}});
    }
    total.edits_tried += strength.edits_tried;
    total.unconfirmed += strength.unconfirmed;
    std::ranges::move(strength.survivors, std::back_inserter(total.survivors));
  }
  return total;
}

}  // namespace judge
