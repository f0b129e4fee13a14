// What a viewer gets of a submission, a run, an explanation or a problem. This is the only place that decides
// it. Records are stored whole and filtered here on every read, so the rules also cover earlier submissions.
//
// Every function is an allow-list: it starts with an empty record, and copies the fields that it names. So a
// new field reaches only the problem's setter and admins, until it is named here.
//
// Three things are hidden from other viewers: secret tests and judges' messages (docs/server.md); while a
// contest runs, whatever would help to solve its problems (docs/contests.md); and until a homework is due,
// the help that its teacher does not allow (docs/courses.md).
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "records/explanation_record.hpp"
#include "records/run_record.hpp"
#include "records/submission_record.hpp"

namespace judge {

// One person's rights to one version of a problem. The defaults give the least.
struct Viewer {
  bool manages_problem = false;  // its setter or an admin
  bool is_withheld = true;       // a contest that has the problem is running, and the viewer is not staff
  bool sees_contest = false;     // may know which contest a submission belongs to
  bool sees_judge_messages = false;
  bool sees_fix = false;             // no contest has the problem, not even one that allows explanations
  HelpLevel help = HelpLevel::none;  // less than `fix` only while the problem is the viewer's homework
  std::size_t sample_count = 0;
  std::function<bool(std::size_t number)> sees_test = [](std::size_t) { return false; };
  // Whether the counterexample of an explanation that has no `secret_test` is known to be no secret test.
  std::function<bool(const CounterexampleRecord&)> sees_input = [](const CounterexampleRecord&) {
    return false;
  };
};

namespace allow_list {

// Records that hold no secret of their own, once the viewer may see the record that contains them.
TurnRecord listed(const TurnRecord& turn);
CallRecord listed(const CallRecord& call);
InputSizeRecord listed(const InputSizeRecord& size);
OtherResultRecord listed(const OtherResultRecord& other);
DiagnosisRecord listed(const DiagnosisRecord& diagnosis);
LocationRecord listed(const LocationRecord& location);
FasterLanguageRecord listed(const FasterLanguageRecord& faster);
LineEditRecord listed(const LineEditRecord& edit);
ScalingRunRecord listed(const ScalingRunRecord& run);
GrowthRecord listed(const GrowthRecord& growth);
ScalingRecord listed(const ScalingRecord& scaling);
Figure listed(const Figure& figure);
PlaybackStep listed(const PlaybackStep& step);
PlaybackItem listed(const PlaybackItem& item);
PlaybackList listed(const PlaybackList& list);
Playback listed(const Playback& playback);
Figures listed(const Figures& drawing);

// A record inside it is filtered by its own list. If it has none, this does not compile.
template <class T>
T filtered(const T& value) {
  if constexpr (Record<T>) {
    return listed(value);
  } else if constexpr (record_json::Optional<T>) {
    return value ? T(filtered(*value)) : T();
  } else if constexpr (record_json::List<T>) {
    T items;
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(filtered(item));
    return items;
  } else if constexpr (requires { value.ko; }) {
    return {filtered(value.en), filtered(value.ko)};
  } else {
    return value;
  }
}

template <class R>
void copy(const R& from, R& to, auto... members) {
  ((to.*members = filtered(from.*members)), ...);
}

template <class R>
R only(const R& from, auto... members) {
  R to;
  copy(from, to, members...);
  return to;
}

TestRecord visible_test(const TestRecord& test, const Viewer& viewer, bool is_secret);
SubtaskRecord visible_subtask(const SubtaskRecord& subtask, const Viewer& viewer);
RunTestRecord visible_run_test(const RunTestRecord& test, const Viewer& viewer);
CounterexampleRecord visible_counterexample(const CounterexampleRecord& found, const Viewer& viewer);
std::vector<LocationRecord> visible_locations(const std::vector<LocationRecord>& locations,
                                              const Viewer& viewer);
FixRecord visible_fix(const FixRecord& fix, const Viewer& viewer);

}  // namespace allow_list

// These three are templates so that a test can pass a record with one more field.

template <std::derived_from<ResultDetail> R>
R visible_to(const Viewer& viewer, const R& detail) {
  if (viewer.manages_problem) return detail;
  R shown = allow_list::only(detail, &R::time_limit, &R::memory_limit, &R::compile_log, &R::error);
  shown.test_count = viewer.is_withheld ? viewer.sample_count : detail.test_count;
  // A failing program could encode a hidden test in whether it is warned.
  if (!viewer.is_withheld || detail.first_failure() == nullptr) shown.warnings = detail.warnings;
  for (const TestRecord& test : detail.tests) {
    if (!viewer.is_withheld || test.number <= viewer.sample_count)
      shown.tests.push_back(allow_list::visible_test(test, viewer, !viewer.sees_test(test.number)));
  }
  for (const SubtaskRecord& subtask : detail.subtasks)
    shown.subtasks.push_back(allow_list::visible_subtask(subtask, viewer));
  return shown;
}

template <std::derived_from<RunRecord> R>
R visible_to(const Viewer& viewer, const R& run) {
  if (viewer.manages_problem) return run;
  R shown = allow_list::only(run, &R::file, &R::problem, &R::language, &R::time, &R::memory, &R::time_limit,
                             &R::memory_limit, &R::compile_log, &R::error, &R::cut);
  for (const RunTestRecord& test : run.tests)
    shown.tests.push_back(allow_list::visible_run_test(test, viewer));
  if (std::ranges::all_of(shown.tests, [](const auto& test) { return test.result.verdict.has_value(); }))
    shown.verdict = run.verdict;
  return shown;
}

template <std::derived_from<ExplanationRecord> R>
R visible_to(const Viewer& viewer, const R& explanation) {
  if (viewer.manages_problem) return explanation;
  if (viewer.is_withheld || viewer.help == HelpLevel::none) return {};
  R shown = allow_list::only(explanation, &R::file, &R::problem, &R::language, &R::verdict, &R::compile_log,
                             &R::tests_have_hole, &R::runs, &R::budget_spent);
  const std::optional<CounterexampleRecord>& found = explanation.counterexample;
  if (found && !explanation.secret_test.has_value() && !viewer.sees_input(*found)) {
    shown.secret_test = true;
    return shown;
  }
  allow_list::copy(explanation, shown, &R::scaling, &R::secret_test, &R::headline, &R::drawing, &R::error,
                   &R::cut);
  if (found) shown.counterexample = allow_list::visible_counterexample(*found, viewer);
  if (found && viewer.help != HelpLevel::fix) shown.help = viewer.help;
  if (viewer.help == HelpLevel::counterexample) return shown;
  allow_list::copy(explanation, shown, &R::diagnosis, &R::clues, &R::advice);
  shown.locations = allow_list::visible_locations(explanation.locations, viewer);
  if (explanation.fix && viewer.sees_fix && viewer.help == HelpLevel::fix)
    shown.fix = allow_list::visible_fix(*explanation.fix, viewer);
  // Like a fix, it tells the verdict of a submission that has not been made.
  if (viewer.sees_fix && viewer.help == HelpLevel::fix)
    allow_list::copy(explanation, shown, &R::faster_language);
  shown.fix_withheld = found && !viewer.sees_fix;
  return shown;
}

ResultSummary visible_to(const Viewer& viewer, const ResultSummary& result);
SubmissionSummary visible_to(const Viewer& viewer, const SubmissionSummary& submission);
SubmissionRecord visible_to(const Viewer& viewer, const SubmissionRecord& submission);

// The JSON of a problem from problem_record.hpp, for a viewer from whom it is withheld.
json::object withheld_problem(const json::object& problem);

}  // namespace judge
