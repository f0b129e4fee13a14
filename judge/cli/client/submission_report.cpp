#include "cli/client/submission_report.hpp"

#include "base/text/text.hpp"
#include "cli/grading/graded_file.hpp"
#include "cli/grading/run_report.hpp"

namespace judge {
namespace {

std::string verdict_report(const SubmissionRecord& submission, const Console& console) {
  const ResultSummary& result = submission.summary.result;
  const ResultDetail& detail = submission.detail;
  const Verdict verdict = result.verdict.value_or(Verdict::je);
  if (verdict == Verdict::ce || verdict == Verdict::je) {
    return report_without_tests(verdict,
                                detail.error ? std::vector{*detail.error} : std::vector<Diagnostic>(),
                                detail.compile_log.value_or(Message()).in(console.locale()), console);
  }

  const TestRecord* failed = detail.first_failure();
  const Message about = failed != nullptr ? message("report.on_test", failed->name, failed->number,
                                                    detail.test_count.value_or(0))
                        : submission.summary.withheld ? message("client.withheld")
                                                      : message("report.all_passed", detail.tests.size());
  std::string text = verdict_line(verdict, about, console);
  if (failed != nullptr) {
    for (const Diagnostic& note : failed->notes)
      text += wrapped(console.say(note.what), console.screen(), "    ");
  }
  for (const Diagnostic& warning : detail.warnings)
    text += wrapped(console.say(warning), console.screen(), "    ");
  if (!detail.subtasks.empty()) {
    const std::string score = to_text(result.score.value_or(Decimal()));
    text += "    " + console.say(message("text.about", message("report.score"), score)) + " / 100\n";
  }
  if (!result.time || !result.memory || !detail.time_limit || !detail.memory_limit) return text;
  return text + "\n" +
         usage_lines(*result.time, *result.memory, {*detail.time_limit, *detail.memory_limit, {}}, console);
}

void show_progress(const SubmissionRecord& submission, std::size_t tests_done, Console& console) {
  if (submission.summary.status == SubmissionStatus::queued) {
    console.progress(console.say(message("client.queued", submission.ahead.value_or(0))));
  } else if (!submission.is_done() && tests_done == 0) {
    console.progress(console.say(message("grade.compiling")));
  } else if (!submission.is_done()) {
    console.progress(tests_done, submission.detail.test_count.value_or(0), "");
  }
}

}  // namespace

SubmissionReply follow_submission(RemoteClient& client, Id id, Console& console) {
  SubmissionReply latest{json::object()};
  std::size_t tests_done = 0;
  client.keep_retrying();
  client.follow("/submissions/" + std::to_string(id), [&](const json::object& event) {
    SubmissionReply reply(event);
    if (reply.record.no_worker == true && latest.record.no_worker != true)
      console.notice({{}, message("client.no_worker")});
    // An event is the whole record, or only the tests that have finished since the previous event.
    const bool is_whole = event.contains("status");
    tests_done = (is_whole ? 0 : tests_done) + reply.record.detail.tests.size();
    if (is_whole) latest = std::move(reply);
    show_progress(latest.record, tests_done, console);
    return !latest.record.is_done();
  });
  return latest;
}

std::string state_of(const SubmissionSummary& summary, const Console& console) {
  if (summary.result.verdict) return painted(*summary.result.verdict, console.screen());
  return console.say(summary.status == SubmissionStatus::queued ? message("client.status_queued")
                                                                : message("client.status_judging"));
}

ExitStatus print_submission(const SubmissionReply& reply, const std::string& origin, Context& context) {
  Console& console = context.console();
  const SubmissionRecord& submission = reply.record;
  const SubmissionSummary& summary = submission.summary;
  const std::string id = std::to_string(summary.id);
  const std::string heading =
      join({"#" + id, summary.problem, summary.filename, summary.language_name}, " · ");
  const std::string link = origin + "/submissions/" + id;
  const bool explained = submission.explanation == ExplanationStatus::pending ||
                         submission.explanation == ExplanationStatus::ready;
  console.print(context.wants_json()
                    ? json_line(reply.received)
                    : console.screen().paint(Tone::dim, printable_line(heading)) + "\n" +
                          (submission.is_done() ? verdict_report(submission, console)
                                                : state_of(summary, console) + "\n") +
                          "\n    " + (explained ? console.say(message("client.explained_at", link)) : link) +
                          "\n");
  if (submission.no_worker == true) console.notice({{}, message("client.no_worker")});
  return summary.result.verdict ? status_of(*summary.result.verdict) : ExitStatus::ok;
}

}  // namespace judge
