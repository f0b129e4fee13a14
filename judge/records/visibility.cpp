#include "records/visibility.hpp"

#include "base/text/text.hpp"

namespace judge {
namespace allow_list {
namespace {

// The notes that quote nothing from a test, from its answer, or from what the solution wrote.
constexpr std::string_view notes_on_secret_tests =
    "cause.division cause.exhausted cause.file cause.forbidden cause.index cause.library cause.memory "
    "cause.no_flush cause.parse cause.recursion cause.recursion_limit cause.unset check.rejected "
    "check.team_says note.aborted note.allocation note.arithmetic note.bad_memory note.cpu note.illegal "
    "note.main_class note.memory note.output note.scratch note.signal note.tasks note.wall "
    "cause.key_press cause.output_file visual_studio.i64_format visual_studio.void_main "
    "form.missing form.only_function form.parameters form.whole_program returned.damaged returned.exited "
    "returned.not_called returned.nothing";

std::vector<Diagnostic> visible_notes(const std::vector<Diagnostic>& notes, const Viewer& viewer,
                                      bool is_secret) {
  std::vector<Diagnostic> shown;
  if (notes.empty()) return shown;
  for (const Diagnostic& note : notes) {
    const std::string code = note.what.code();
    if (is_secret ? is_among(code, notes_on_secret_tests)
                  : code != "check.says" || viewer.sees_judge_messages)
      shown.push_back(note);
  }
  if (is_secret) shown.push_back({{}, message("submit.secret_test")});
  if (shown.empty()) shown.push_back({{}, message("check.rejected")});
  return shown;
}

}  // namespace

TurnRecord listed(const TurnRecord& turn) {
  return only(turn, &TurnRecord::from, &TurnRecord::text, &TurnRecord::cut);
}

CallRecord listed(const CallRecord& call) {
  return only(call, &CallRecord::code, &CallRecord::expected, &CallRecord::returned, &CallRecord::printed);
}

InputSizeRecord listed(const InputSizeRecord& size) {
  using R = InputSizeRecord;
  return only(size, &R::cases, &R::cells, &R::rows, &R::cols, &R::layers, &R::items);
}

OtherResultRecord listed(const OtherResultRecord& other) {
  return only(other, &OtherResultRecord::verdict, &OtherResultRecord::actual, &OtherResultRecord::returned,
              &OtherResultRecord::cut);
}

DiagnosisRecord listed(const DiagnosisRecord& diagnosis) {
  using R = DiagnosisRecord;
  return only(diagnosis, &R::mistake, &R::hint, &R::what, &R::evidence);
}

LocationRecord listed(const LocationRecord& location) {
  using R = LocationRecord;
  return only(location, &R::line, &R::kind, &R::what, &R::text);
}

FasterLanguageRecord listed(const FasterLanguageRecord& faster) {
  using R = FasterLanguageRecord;
  return only(faster, &R::language, &R::time, &R::what);
}

LineEditRecord listed(const LineEditRecord& edit) {
  return only(edit, &LineEditRecord::line, &LineEditRecord::before, &LineEditRecord::after);
}

ScalingRunRecord listed(const ScalingRunRecord& run) {
  using R = ScalingRunRecord;
  return only(run, &R::size, &R::verdict, &R::time, &R::memory);
}

GrowthRecord listed(const GrowthRecord& growth) {
  return only(growth, &GrowthRecord::cells, &GrowthRecord::time, &GrowthRecord::at_least,
              &GrowthRecord::items);
}

ScalingRecord listed(const ScalingRecord& scaling) {
  using R = ScalingRecord;
  return only(scaling, &R::family, &R::runs, &R::growth, &R::with_items, &R::with_cells, &R::sentences);
}

Figure listed(const Figure& figure) { return only(figure, &Figure::title, &Figure::svg); }

PlaybackStep listed(const PlaybackStep& step) {
  return only(step, &PlaybackStep::number, &PlaybackStep::caption, &PlaybackStep::item);
}

PlaybackItem listed(const PlaybackItem& item) {
  return only(item, &PlaybackItem::key, &PlaybackItem::number, &PlaybackItem::text);
}

PlaybackList listed(const PlaybackList& list) {
  return only(list, &PlaybackList::title, &PlaybackList::items);
}

Playback listed(const Playback& playback) {
  using R = Playback;
  return only(playback, &R::title, &R::figures, &R::steps, &R::lists, &R::remarks);
}

Figures listed(const Figures& drawing) {
  return only(drawing, &Figures::figures, &Figures::remarks, &Figures::playbacks);
}

TestRecord visible_test(const TestRecord& test, const Viewer& viewer, bool is_secret) {
  using R = TestRecord;
  R shown = only(test, &R::name, &R::verdict, &R::time, &R::memory, &R::clock, &R::number);
  shown.notes = visible_notes(test.notes, viewer, is_secret);
  return shown;
}

SubtaskRecord visible_subtask(const SubtaskRecord& subtask, const Viewer& viewer) {
  using R = SubtaskRecord;
  R shown = only(subtask, &R::name, &R::points, &R::max_points);
  if (!viewer.is_withheld || subtask.verdict == Verdict::ac) shown.verdict = subtask.verdict;
  return shown;
}

// On the user's own input, the reference's answer is withheld, and so is everything that depends on it.
RunTestRecord visible_run_test(const RunTestRecord& test, const Viewer& viewer) {
  using R = RunTestRecord;
  const bool sees_answer = (!viewer.is_withheld && viewer.help != HelpLevel::none) || !test.is_own_input();
  // A crash or an exceeded limit does not depend on the answer, unless an interactor took part.
  const bool was_checked =
      test.result.verdict == Verdict::ac || test.result.verdict == Verdict::wa || test.dialogue;
  R shown = only(test, &R::input, &R::actual, &R::log, &R::dialogue, &R::call, &R::cut);
  shown.result = sees_answer || !was_checked
                     ? visible_test(test.result, viewer, false)
                     : only(test.result, &TestRecord::name, &TestRecord::time, &TestRecord::memory);
  if (sees_answer) {
    shown.expected = test.expected;
  } else {
    shown.call.expected.clear();
    std::erase(shown.cut, "expected");
    std::erase(shown.cut, "expected_value");
  }
  return shown;
}

CounterexampleRecord visible_counterexample(const CounterexampleRecord& found, const Viewer& viewer) {
  using R = CounterexampleRecord;
  R shown = only(found, &R::input, &R::expected, &R::actual, &R::verdict, &R::log, &R::size, &R::failing_case,
                 &R::is_whole_test, &R::deterministic, &R::other_results, &R::dialogue, &R::call, &R::cut);
  shown.notes = visible_notes(found.notes, viewer, false);
  return shown;
}

// The message at the line of a fix names the change.
std::vector<LocationRecord> visible_locations(const std::vector<LocationRecord>& locations,
                                              const Viewer& viewer) {
  std::vector<LocationRecord> shown;
  for (LocationRecord each : filtered(locations)) {
    const bool is_of_fix = each.kind == FaultLocation::Kind::fix;
    if (is_of_fix && !viewer.sees_fix) continue;
    if (is_of_fix && viewer.help != HelpLevel::fix) {
      if (std::ranges::count(shown, each.line, &LocationRecord::line) > 0) continue;
      each.what = message("location.to_change");
    }
    shown.push_back(std::move(each));
  }
  return shown;
}

// A program could encode a secret test in the line on which it crashes.
FixRecord visible_fix(const FixRecord& fix, const Viewer& viewer) {
  FixRecord shown = only(fix, &FixRecord::edits, &FixRecord::verdict);
  if (!fix.remaining) return shown;
  using R = SecondFaultRecord;
  const bool is_secret = !viewer.sees_test(fix.remaining->number);
  shown.remaining = only(*fix.remaining, &R::test, &R::number, &R::verdict, &R::what);
  shown.remaining->notes = visible_notes(fix.remaining->notes, viewer, is_secret);
  if (!is_secret) shown.remaining->line = fix.remaining->line;
  return shown;
}

}  // namespace allow_list

ResultSummary visible_to(const Viewer& viewer, const ResultSummary& result) {
  using R = ResultSummary;
  R shown = allow_list::only(result, &R::verdict, &R::score, &R::version);
  // A failing program could encode a hidden test in its time and memory. `judged_at` reveals that time too.
  if (!viewer.is_withheld || result.verdict == Verdict::ac)
    allow_list::copy(result, shown, &R::time, &R::memory, &R::judged_at);
  return shown;
}

SubmissionSummary visible_to(const Viewer& viewer, const SubmissionSummary& submission) {
  using R = SubmissionSummary;
  R shown = allow_list::only(submission, &R::id, &R::status, &R::problem, &R::user, &R::full_name,
                             &R::filename, &R::language, &R::language_name, &R::received_at);
  if (viewer.sees_contest)
    allow_list::copy(submission, shown, &R::contest, &R::label, &R::counts, &R::kind, &R::team);
  shown.withheld = viewer.is_withheld;
  shown.result = visible_to(viewer, submission.result);
  return shown;
}

SubmissionRecord visible_to(const Viewer& viewer, const SubmissionRecord& submission) {
  using R = SubmissionRecord;
  R shown = allow_list::only(submission, &R::may_rejudge, &R::ahead, &R::no_worker, &R::title);
  shown.summary = visible_to(viewer, submission.summary);
  shown.detail = visible_to(viewer, submission.detail);
  const bool is_withheld = viewer.is_withheld || (viewer.help == HelpLevel::none &&
                                                  submission.explanation != ExplanationStatus::none);
  shown.explanation = is_withheld ? ExplanationStatus::withheld : submission.explanation;
  shown.has_counterexample = !is_withheld && submission.has_counterexample;
  for (const ResultSummary& earlier : submission.history)
    shown.history.push_back(visible_to(viewer, earlier));
  return shown;
}

json::object withheld_problem(const json::object& problem) {
  // Its tags name the method, and its aliases lead to published solutions.
  json::object shown{{"aliases", json::array()}, {"same_format_as", json::array()}, {"tags", json::array()}};
  for (const std::string_view name :
       {"id", "title", "difficulty", "order", "time_limit_ms", "memory_limit_kib", "languages", "statement",
        "statement_html", "samples", "interactive", "raw", "function", "starters"}) {
    if (const json::value* value = problem.if_contains(name)) shown[name] = *value;
  }
  return shown;
}

}  // namespace judge
