#include "records/record_json.hpp"

#include <gtest/gtest.h>

#include "records/explanation_record.hpp"
#include "records/submission_record.hpp"
#include "records/truncate.hpp"
#include "records/verification_record.hpp"
#include "support/filled_records.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

template <class T>
class EveryRecord : public testing::Test {};
using StoredRecords = testing::Types<ResultDetail, RunOutcome, ExplanationRecord, VerificationRecord,
                                     PublicationOutcome, ExportOutcome>;
TYPED_TEST_SUITE(EveryRecord, StoredRecords);

TYPED_TEST(EveryRecord, IsTheSameInBothLanguagesAfterBeingStored) {
  for (const TypeParam& record : {TypeParam(), filled<TypeParam>()}) {
    const auto restored = from_stored<TypeParam>(to_stored(record));
    EXPECT_EQ(to_stored(restored), to_stored(record));
    for (const Locale locale : {Locale::en, Locale::ko})
      EXPECT_EQ(json_of(restored, locale), json_of(record, locale));
  }
}

TYPED_TEST(EveryRecord, ReadsAMissingFieldAsItsDefaultAndIgnoresAnUnknownOne) {
  EXPECT_EQ(to_stored(from_stored<TypeParam>(R"({"unknown": [1]})")), to_stored(TypeParam()));
}

TEST(RecordJson, AClientReadsTheApiFormBack) {
  const json::object sent = json_of(filled<SubmissionRecord>(), Locale::ko);
  EXPECT_EQ(json_of(from_json<SubmissionRecord>(sent), Locale::en), sent);
}

TEST(RecordJson, AValueOfTheWrongTypeThrows) {
  for (const char* text : {"[]", R"({"tests": 1})", R"({"tests": [{"time_ms": "1"}]})", R"({"error": {}})",
                           R"({"test_count": -1})", R"({"time_limit_ms": 1e18})", "{"})
    EXPECT_THROW(from_stored<ResultDetail>(text), std::exception) << text;
}

TEST(StoredMessages, KeepTheirKeysAndArguments) {
  const Translated title{{{Locale::en, "Lakes"}, {Locale::ko, "호수"}}};
  const Message text = message("text.about", title, message("note.exit_status", 3));
  json::object stored = parse_json(to_stored(text)).as_object();
  EXPECT_EQ(stored.at("english").as_string(), text.in(Locale::en));
  stored["english"] = "an earlier wording";
  EXPECT_EQ(stored.at("key"), "text.about");
  EXPECT_EQ(
      stored.at("arguments"),
      parse_json(R"([{"en": "Lakes", "ko": "호수"}, {"key": "note.exit_status", "arguments": ["3"]}])"));
  for (const Locale locale : {Locale::en, Locale::ko})
    EXPECT_EQ(from_json<Message>(stored).in(locale), text.in(locale));
}

TEST(StoredMessages, FallBackToEnglishAndKeepTheirCodeIfTheCatalogueHasChanged) {
  for (const char* stored :
       {R"("key": "note.dropped", "arguments": [])", R"("key": "note.exit_status", "arguments": [])",
        R"("key": "note.exit_status", "arguments": ["1", "2"])",
        R"("key": "text.quoted", "arguments": [{"key": "note.dropped", "arguments": []}])"}) {
    const auto note = from_stored<Diagnostic>(R"({"code": "note.old", "message": {"english": "as it was", )" +
                                              std::string(stored) + "}}");
    EXPECT_EQ(json_of(note, Locale::ko), parse_json(R"({"code": "note.old", "message": "as it was"})"))
        << stored;
  }
}

TEST(StoredMessages, FromSchema2HaveTheirCodeAndBothLanguages) {
  const auto note =
      from_stored<Diagnostic>(R"({"code": "note.cpu", "message": {"en": "slow", "ko": "느림"}, "line": 2})");
  EXPECT_EQ(json_of(note, Locale::en), parse_json(R"({"code": "note.cpu", "message": "slow", "line": 2})"));
  EXPECT_EQ(from_stored<Diagnostic>(to_stored(note)).what.in(Locale::ko), "느림");
}

TEST(StoredMessages, MayBeNestedDeeperThanJsonAllows) {
  const Message list = comma_separated(std::vector<Message>(200, message("verdict.wa")));
  const RunOutcome outcome{.run = {.tests = {{.result = {.notes = {{{}, list}}}}}}};
  const Message restored =
      from_stored<RunOutcome>(to_stored(outcome)).run.tests.at(0).result.notes.at(0).what;
  EXPECT_EQ(restored.code(), "verdict.wa");
  EXPECT_EQ(restored.in(Locale::ko), list.in(Locale::ko));
}

TEST(ApiForm, ATestHasAClockOnlyForATimeLimit) {
  JudgedRun run{Verdict::ac, 12'999us, kibibytes(2048)};
  EXPECT_EQ(json_of(record_of("a", run), Locale::en),
            parse_json(R"({"name": "a", "verdict": "AC", "time_ms": 12, "memory_kib": 2048})"));
  run.verdict = Verdict::tle;
  EXPECT_EQ(json_of(record_of("a", run), Locale::en).at("clock"), "cpu");
  run.by_wall_clock = true;
  EXPECT_EQ(json_of(record_of("a", run), Locale::en).at("clock"), "wall");
}

TEST(ApiForm, AWaitingSubmissionHasNullsForItsResult) {
  const SubmissionRecord waiting{.summary = {.id = 7}, .ahead = 0, .no_worker = false};
  EXPECT_EQ(json_of(waiting, Locale::en), parse_json(R"({
      "id": 7, "status": "queued", "problem": "", "contest": null, "label": null, "counts": false, "withheld": false,
      "kind": "practice", "team": null, "full_name": "",
      "user": "", "filename": "", "language": "", "language_name": "", "received_at": "", "verdict": null,
      "score": null, "time_ms": null, "memory_kib": null, "version": null, "judged_at": null, "history": [],
      "explanation": "none", "may_rejudge": false, "tests": [], "ahead": 0, "no_worker": false, "title": ""})"));
}

TEST(ApiForm, AFailedJobHasLittleMoreThanItsError) {
  const Diagnostic error{{}, Message::with_code("worker.failed", to_message("no"))};
  const auto with_error = [](const std::string& rest) {
    return parse_json(R"({"error": {"code": "worker.failed", "message": "no"})" + rest + "}");
  };
  EXPECT_EQ(json_of(ExplanationRecord{.error = error}, Locale::en), with_error(""));
  EXPECT_EQ(json_of(RunRecord{.verdict = Verdict::je, .error = error}, Locale::en),
            with_error(R"(, "verdict": "JE", "tests": [], "compile_log": "")"));
  EXPECT_EQ(json_of(ExportOutcome{.error = error}, Locale::en),
            with_error(R"(, "exported": false, "findings": [])"));
  EXPECT_EQ(
      json_of(PublicationOutcome{.error = error, .cancelled = true}, Locale::en),
      with_error(
          R"(, "cancelled": true, "published": false, "changed": false, "version": null, "findings": [])"));
}

TEST(ApiForm, TheJudgesReasonForACompileErrorFollowsTheLog) {
  const Diagnostic reason{{"a.c", 2}, message("verdict.ce")};
  const Grade grade{.verdict = Verdict::ce, .compile_log = "log\n", .reasons = {reason}};
  EXPECT_EQ(full_compile_log(grade).in(Locale::ko), "log\n" + reason.in(Locale::ko) + "\n");
}

TEST(Explanations, AreUnfinishedIfTheSearchRanOutOfTimeOrFailed) {
  EXPECT_FALSE(ExplanationRecord().is_unfinished());
  EXPECT_TRUE(ExplanationRecord{.budget_spent = true}.is_unfinished());
  EXPECT_TRUE(ExplanationRecord{.error = Diagnostic()}.is_unfinished());
}

TEST(Truncation, CutsLongTextsBetweenCharactersAndNamesThem) {
  const std::string longest(longest_stored_text, 'x');
  RunRecord run{.compile_log = to_message(longest + "x"),
                .tests = {{.input = longest, .expected = longest + "x", .actual = longest.substr(1) + "한"}}};
  truncate_texts(run);
  EXPECT_EQ(run.cut, std::vector<std::string>{"compile_log"});
  EXPECT_EQ(run.compile_log.in(Locale::ko), longest);
  EXPECT_EQ(run.tests[0].cut, (std::vector<std::string>{"expected", "actual"}));
  EXPECT_EQ(run.tests[0].actual, longest.substr(1));
}

TEST(Truncation, DropsTheLateTurnsOfADialogueButNeverTheFirst) {
  ExplanationRecord explanation{.file = "a.c", .counterexample = CounterexampleRecord()};
  CounterexampleRecord& found = *explanation.counterexample;
  found.dialogue.assign(50'000, {Speaker::solution, "1"});
  truncate_texts(explanation);
  EXPECT_GT(found.dialogue.size(), 100);
  EXPECT_LT(found.dialogue.size(), 5000);
  EXPECT_EQ(found.cut, std::vector<std::string>{"dialogue"});

  found.dialogue.assign(2, {Speaker::judge, std::string(2 * longest_stored_text, 'x')});
  truncate_texts(explanation);
  ASSERT_EQ(found.dialogue.size(), 1);
  EXPECT_EQ(found.dialogue[0].cut, std::vector<std::string>{"text"});
  EXPECT_TRUE(explanation.cut.empty());
}

}  // namespace
}  // namespace judge
