#include "records/visibility.hpp"

#include <set>

#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "support/filled_records.hpp"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Viewer setter{.manages_problem = true, .is_withheld = false, .sees_contest = true};
const Viewer during_contest{
    .sees_contest = true, .sample_count = 1, .sees_test = [](std::size_t n) { return n == 1; }};
// Only the first test is not secret.
const Viewer learner{.is_withheld = false,
                     .sees_contest = true,
                     .sees_fix = true,
                     .help = HelpLevel::fix,
                     .sample_count = 1,
                     .sees_test = during_contest.sees_test};
// Of a problem that hides nothing.
const Viewer trusted_learner{.is_withheld = false,
                             .sees_contest = true,
                             .sees_judge_messages = true,
                             .sees_fix = true,
                             .help = HelpLevel::fix,
                             .sees_test = [](std::size_t) { return true; },
                             .sees_input = [](const CounterexampleRecord&) { return true; }};

template <class Base>
struct WithNewField : Base {
  std::string editorial;

  static void fields(auto& self, const auto& field) {
    Base::fields(self, field);
    field("editorial", self.editorial, if_set);
  }
};

template <class T>
class NewField : public testing::Test {};
using FilteredRecords = testing::Types<ResultDetail, RunRecord, ExplanationRecord>;
TYPED_TEST_SUITE(NewField, FilteredRecords);

TYPED_TEST(NewField, IsStoredAndReachesTheSetterButNoContestant) {
  auto record = filled<WithNewField<TypeParam>>();
  record.editorial = "start the queue at 0";
  record = from_stored<WithNewField<TypeParam>>(to_stored(record));
  EXPECT_EQ(json_of(visible_to(setter, record), Locale::en).at("editorial"), "start the queue at 0");
  for (const Viewer& viewer : {Viewer(), during_contest, learner, trusted_learner})
    EXPECT_THAT(json_line(json_of(visible_to(viewer, record), Locale::en)), Not(HasSubstr("queue at 0")));
}

// The paths of the values that came through unchanged, such as "tests.name".
void add_unchanged(const json::value& whole, const json::value& shown, const std::string& path,
                   std::set<std::string>& paths) {
  if (whole.is_array() && shown.is_array()) {
    if (!shown.get_array().empty()) add_unchanged(whole.at(0), shown.at(0), path, paths);
  } else if (whole.is_object() && shown.is_object() && !whole.get_object().contains("code")) {
    for (const auto& [name, value] : whole.get_object()) {
      if (const json::value* kept = shown.get_object().if_contains(name))
        add_unchanged(value, *kept, (path.empty() ? "" : path + ".") + std::string(name), paths);
    }
  } else if (whole == shown) {
    paths.insert(path);
  }
}

template <class T>
std::set<std::string> fields_shown(const Viewer& viewer, const T& record) {
  std::set<std::string> paths;
  add_unchanged(json_of(record, Locale::en), json_of(visible_to(viewer, record), Locale::en), "", paths);
  return paths;
}

std::set<std::string> words(std::string_view text) {
  const std::vector<std::string_view> all = split_words(text);
  return {all.begin(), all.end()};
}

// Every field is filled, at any depth. So these lists change only when someone lets a field through.
TEST(Visibility, DuringAContestASubmissionHasExactlyTheseFields) {
  auto submission = filled<SubmissionRecord>();
  submission.detail.test_count = 9;
  EXPECT_EQ(
      fields_shown(during_contest, submission),
      words("id status problem contest label counts kind team withheld user full_name filename language "
            "language_name received_at "
            "verdict score version history.verdict history.score history.version may_rejudge time_limit_ms "
            "memory_limit_kib compile_log error ahead no_worker title subtasks.name subtasks.points "
            "subtasks.max_points tests.name tests.verdict tests.time_ms tests.memory_kib tests.clock "
            "tests.notes tests.number"));
  EXPECT_EQ(visible_to(during_contest, submission).explanation, ExplanationStatus::withheld);
}

TEST(Visibility, DuringAContestARunOnOwnInputHasExactlyTheseFields) {
  auto run = filled<RunRecord>();
  run.tests[0].result.name = "input";
  EXPECT_EQ(
      fields_shown(during_contest, run),
      words("file problem language time_ms memory_kib time_limit_ms memory_limit_kib compile_log error cut "
            "tests.name tests.time_ms tests.memory_kib tests.input tests.actual tests.stderr tests.cut "
            "tests.dialogue.from tests.dialogue.text tests.dialogue.cut tests.call tests.returned_value "
            "tests.printed"));
}

TEST(Visibility, AnExplanationThatMayHoldASecretTestHasExactlyTheseFields) {
  auto explanation = filled<ExplanationRecord>();
  explanation.secret_test.reset();
  EXPECT_EQ(fields_shown(learner, explanation),
            words("file problem language verdict compile_log tests_have_hole runs budget_spent"));
  EXPECT_EQ(visible_to(learner, explanation).secret_test, true);
  EXPECT_TRUE(visible_to(trusted_learner, explanation).counterexample);
  explanation.secret_test = false;
  EXPECT_TRUE(visible_to(learner, explanation).counterexample);
}

TEST(Visibility, ALearnersExplanationHasExactlyTheseFields) {
  std::set<std::string> expected = words(
      "file problem language verdict compile_log tests_have_hole runs budget_spent secret_test headline "
      "advice error locations.line locations.kind locations.message locations.text "
      "cut clues diagnosis.mistake diagnosis.hint diagnosis.what diagnosis.evidence drawing.figures.title "
      "drawing.figures.svg drawing.remarks scaling.family scaling.sentences scaling.growth.cells "
      "scaling.growth.time "
      "scaling.growth.at_least scaling.runs.verdict scaling.runs.time_ms scaling.runs.memory_kib");
  for (const std::string& name :
       words("input expected actual verdict stderr notes whole_test deterministic cut "
             "call expected_value returned_value printed other_results.returned_value "
             "other_results.verdict other_results.actual "
             "other_results.cut dialogue.from dialogue.text dialogue.cut"))
    expected.insert("counterexample." + name);
  for (const std::string& name :
       words("title figures.title figures.svg steps.number steps.caption steps.item "
             "lists.title lists.items.key lists.items.number lists.items.text remarks"))
    expected.insert("drawing.playbacks." + name);
  for (const std::string& name : words("cases cells rows cols layers items"))
    expected.insert({"counterexample.size." + name, "scaling.runs." + name});
  for (const std::string& name : words("cells time at_least items"))
    expected.insert({"scaling.growth." + name, "scaling.with_items." + name, "scaling.with_cells." + name});
  expected.insert({"counterexample.failing_case", "faster_language.language", "faster_language.time_ms",
                   "faster_language.message"});
  for (const std::string& name :
       words("edits.line edits.before edits.after verdict remaining.test remaining.number remaining.verdict "
             "remaining.message remaining.notes remaining.line"))
    expected.insert("fix." + name);
  auto explanation = filled<ExplanationRecord>();
  explanation.fix->remaining->number = 1;
  EXPECT_EQ(fields_shown(learner, explanation), expected);
  EXPECT_THAT(fields_shown(during_contest, filled<ExplanationRecord>()), IsEmpty());
}

TEST(Visibility, AContestThatAllowsExplanationsShowsNoSignOfAFix) {
  Viewer viewer = trusted_learner;
  viewer.sees_fix = false;
  auto without_fix = filled<ExplanationRecord>();
  without_fix.fix.reset();
  auto with_fix = filled<ExplanationRecord>();
  with_fix.locations.insert(with_fix.locations.begin(), {.line = 3, .kind = FaultLocation::Kind::fix});
  const ExplanationRecord shown = visible_to(viewer, with_fix);
  EXPECT_EQ(json_of(shown, Locale::en), json_of(visible_to(viewer, without_fix), Locale::en));
  EXPECT_TRUE(shown.fix_withheld && shown.counterexample && !shown.faster_language);
  EXPECT_EQ(shown.locations.size(), 1);
}

TEST(Visibility, HomeworkGetsOnlyTheHelpThatItsTeacherAllows) {
  auto explanation = filled<ExplanationRecord>();
  explanation.locations = {{3, FaultLocation::Kind::fix, to_message("use <= here")},
                           {3, FaultLocation::Kind::fix, to_message("and swap these")}};
  const auto shown_with = [&](HelpLevel help) {
    Viewer student = trusted_learner;
    student.help = help;
    return visible_to(student, explanation);
  };
  EXPECT_TRUE(json_of(shown_with(HelpLevel::none), Locale::en).empty());

  const ExplanationRecord input = shown_with(HelpLevel::counterexample);
  EXPECT_TRUE(input.counterexample && input.drawing);
  EXPECT_TRUE(input.locations.empty() && input.clues.empty() && !input.diagnosis && !input.fix);
  EXPECT_EQ(input.help, HelpLevel::counterexample);

  const ExplanationRecord line = shown_with(HelpLevel::line);
  ASSERT_EQ(line.locations.size(), 1);
  EXPECT_EQ(line.locations[0].line, 3);
  EXPECT_EQ(line.locations[0].what.code(), "location.to_change");
  EXPECT_TRUE(line.diagnosis && !line.fix);

  const ExplanationRecord all = shown_with(HelpLevel::fix);
  EXPECT_TRUE(all.fix && !all.help);
  EXPECT_EQ(all.locations.size(), 2);
}

TEST(Visibility, ASecondFaultOnASecretTestHasNoLineAndQuotesNothing) {
  auto explanation = filled<ExplanationRecord>();
  explanation.fix->remaining->number = 2;
  explanation.fix->remaining->notes = {{{}, Message("check.mismatch", {})}};
  const SecondFaultRecord shown = *visible_to(learner, explanation).fix->remaining;
  EXPECT_FALSE(shown.line);
  ASSERT_EQ(shown.notes.size(), 1);
  EXPECT_EQ(shown.notes[0].what.code(), "submit.secret_test");
}

TEST(Visibility, DuringAContestOnlyTheSamplesAreListed) {
  const ResultDetail detail{.tests = {{.number = 1}, {.number = 2}}, .test_count = 9};
  EXPECT_EQ(visible_to(during_contest, detail).tests.size(), 1);
  EXPECT_EQ(visible_to(during_contest, detail).test_count, 1);
  EXPECT_EQ(visible_to(learner, detail).tests.size(), 2);
  EXPECT_EQ(visible_to(learner, detail).test_count, 9);
}

TEST(Visibility, DuringAContestWhatWasAcceptedKeepsItsMeasurementsAndVerdict) {
  auto submission = filled<SubmissionRecord>();
  submission.summary.result.verdict = submission.detail.subtasks[0].verdict = Verdict::ac;
  EXPECT_THAT(fields_shown(during_contest, submission),
              testing::IsSupersetOf({"time_ms", "memory_kib", "judged_at", "subtasks.verdict"}));
}

TEST(Visibility, DuringAContestACrashOnOwnInputIsShownUnlessAnInteractorTookPart) {
  RunRecord run{.verdict = Verdict::rte,
                .tests = {{.result = {"input", Verdict::rte},
                           .expected = "3",
                           .cut = {"expected", "expected_value", "actual"}}}};
  const RunRecord shown = visible_to(during_contest, run);
  EXPECT_EQ(shown.verdict, Verdict::rte);
  EXPECT_FALSE(shown.tests[0].expected);
  EXPECT_THAT(shown.tests[0].cut, ElementsAre("actual"));
  run.tests[0].dialogue.emplace();
  EXPECT_FALSE(visible_to(during_contest, run).verdict);
  run.tests[0].result.name = "sample-1";
  EXPECT_EQ(json_of(visible_to(during_contest, run), Locale::en), json_of(run, Locale::en));
}

TEST(Visibility, AHiddenContestIsNotNamedEvenToTheProblemsSetter) {
  const SubmissionSummary shown =
      visible_to(Viewer{.manages_problem = true, .is_withheld = false}, filled<SubmissionSummary>());
  EXPECT_FALSE(shown.contest || shown.label || shown.counts);
}

std::vector<std::string> notes_shown(const Viewer& viewer, std::size_t number, std::string_view codes) {
  TestRecord test{.number = number};
  for (const std::string_view code : split_words(codes))
    test.notes.push_back({{}, Message(std::string(code), {})});
  const ResultDetail detail = visible_to(viewer, ResultDetail{.tests = {test}});
  std::vector<std::string> shown;
  for (const Diagnostic& note : detail.tests.at(0).notes) shown.push_back(note.what.code());
  return shown;
}

TEST(Visibility, ASecretTestHasOnlyTheNotesThatQuoteNothing) {
  const std::string_view notes =
      "check.mismatch note.error note.exit_status note.new cause.index check.team_says";
  EXPECT_THAT(notes_shown(learner, 2, notes),
              ElementsAre("cause.index", "check.team_says", "submit.secret_test"));
  EXPECT_THAT(notes_shown(learner, 2, ""), IsEmpty());
  EXPECT_EQ(notes_shown(learner, 1, notes).size(), 6);
  EXPECT_EQ(notes_shown(setter, 2, notes).size(), 6);
}

TEST(Visibility, AMessageForJudgesIsHiddenOnEveryTest) {
  EXPECT_THAT(notes_shown(learner, 1, "check.says check.team_says"), ElementsAre("check.team_says"));
  EXPECT_THAT(notes_shown(learner, 1, "check.says"), ElementsAre("check.rejected"));
  EXPECT_THAT(notes_shown(trusted_learner, 2, "check.says"), ElementsAre("check.says"));
}

TEST(Visibility, AWithheldProblemLosesItsTagsAliasesAndAnyNewField) {
  const json::object problem{{"id", "lakes"},
                             {"tags", json::array{"bfs"}},
                             {"aliases", json::array{"boj-1"}},
                             {"editorial", "use a queue"}};
  EXPECT_EQ(withheld_problem(problem),
            parse_json(R"({"id": "lakes", "tags": [], "aliases": [], "same_format_as": []})"));
}

}  // namespace
}  // namespace judge
