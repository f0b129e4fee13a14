// An explanation takes two jobs. `explain` stores the counterexample, and queues `diagnose`, which adds its
// cause to the stored record. Both are about a result.
#include <algorithm>

#include "records/explanation_record.hpp"
#include "service/jobs/job_inputs.hpp"
#include "service/submissions/stored_results.hpp"

namespace judge {
namespace {

// Only wrong answers and crashes are run again, because a result does not keep their output.
Grade recall_grade(const JudgeContext& judge, TestSet& tests, const Source& source,
                   const ResultDetail& graded) {
  const auto record_at = [&](std::size_t index) {
    return std::ranges::find(graded.tests, index + 1, &TestRecord::number);
  };
  GradeOptions options;
  options.may_supply_input_files = std::ranges::any_of(
      graded.warnings, [](const Diagnostic& warning) { return warning.what.code() == "warning.input_file"; });
  options.only = [&](std::size_t index) { return record_at(index) != graded.tests.end(); };
  options.recall = [&](std::size_t index) -> std::optional<JudgedRun> {
    const TestRecord& test = *record_at(index);
    JudgedRun run{test.verdict.value(), test.time, test.memory, test.clock == ExceededClock::wall};
    if (run.verdict != Verdict::ac && !exceeded_limit(run)) return std::nullopt;
    run.notes.reserve(test.notes.size());
    for (const Diagnostic& note : test.notes) run.notes.push_back(note.what);
    return run;
  };
  Grade grade = grade_source(judge, tests, source, options);
  if (grade.verdict == Verdict::je) throw JudgeFailure(grade.reasons);
  return grade;
}

Explanation explain_submission(Site& site, const JudgeContext& judge, Id result, TestSet& tests,
                               const Source& source, ExplainOptions options) {
  options.budget = site.settings().queue.explain_budget;
  options.hide_secret_tests = true;
  return explain(judge, site.mistakes, tests, source,
                 recall_grade(judge, tests, source, site.database->read(read_detail, result)), options);
}

ExplanationSummary summary_of(const ExplanationRecord& record) {
  ExplanationSummary summary{record.diagnosis ? record.diagnosis->mistake : "", {}, record.is_unfinished()};
  if (const std::optional<CounterexampleRecord>& found = record.counterexample)
    summary.size =
        found->size ? found->size->cells + found->size->items.value_or(0) : std::ssize(found->input);
  return summary;
}

ExplanationRecord stored_explanation(Site& site, Id result) {
  return from_stored<ExplanationRecord>(site.database->read(submissions::explanation_of, result).value());
}

// Nothing if the diagnosis must search: the first job has left that to it, or the size of the input causes
// the failure. The diagnosis then needs the inputs at every size, which are too large to store.
std::optional<KnownCounterexample> known_counterexample(const ExplanationRecord& record) {
  const CounterexampleRecord& found = record.counterexample.value();
  if (found.is_whole_test || record.scaling || std::ranges::count(found.cut, "input") > 0)
    return std::nullopt;
  KnownCounterexample known{found.input, found.verdict};
  known.other_results.reserve(found.other_results.size());
  for (const OtherResultRecord& other : found.other_results)
    known.other_results.push_back({.verdict = other.verdict, .output = other.actual});
  return known;
}

Completion store_cause(const Lease& lease, Id submission, const ExplanationRecord& record,
                       std::string stored) {
  return {[lease, summary = summary_of(record), stored = std::move(stored)](Connection& db) {
            submissions::complete_explanation(db, lease.subject, summary, stored);
          },
          submission};
}

// For a result that a rejudge has replaced since the job was queued.
Completion store_nothing() {
  return {[](Connection& /*db*/) {}, {}};
}

}  // namespace

Completion explain_result(Site& site, const JudgeContext& judge, const Lease& lease) {
  const JobSubmission subject = submission_of_job(site, lease);
  if (subject.submission.result.id != lease.subject) return store_nothing();
  JobProblem job_problem(site, judge, subject.problem_version);
  const Source source = source_for(site, subject);
  const Explanation explanation = explain_submission(site, judge, lease.subject, job_problem.tests, source,
                                                     {.stop_at_counterexample = true});
  const ExplanationRecord record = page_record_of({job_problem.loaded->problem, source, explanation},
                                                  verdict_from_code(subject.submission.result.verdict));
  const ExplanationSummary summary = summary_of(record);
  return {
      [lease, summary, user = subject.submission.user, stored = job_problem.stored(record)](Connection& db) {
        submissions::add_explanation(db, lease.subject, summary, stored);
        if (summary.size) jobs::add(db, JobKind::diagnose, lease.subject, user);
      },
      subject.submission.id};
}

Completion diagnose_result(Site& site, const JudgeContext& judge, const Lease& lease) {
  const JobSubmission subject = submission_of_job(site, lease);
  if (subject.submission.result.id != lease.subject) return store_nothing();
  JobProblem job_problem(site, judge, subject.problem_version);
  const Source source = source_for(site, subject);
  ExplanationRecord record = stored_explanation(site, lease.subject);
  const Explanation explanation = explain_submission(site, judge, lease.subject, job_problem.tests, source,
                                                     {.start_from = known_counterexample(record)});
  add_cause_to_page(record, {job_problem.loaded->problem, source, explanation});
  return store_cause(lease, subject.submission.id, record, job_problem.stored(record));
}

Completion abandon_explanation(Site& site, const Lease& lease, const Message& reason) {
  return {[lease, stored = to_stored(ExplanationRecord{.error = Diagnostic{{}, reason}})](Connection& db) {
            submissions::add_explanation(db, lease.subject, {.unfinished = true}, stored);
          },
          submission_of_job(site, lease).submission.id};
}

Completion abandon_diagnosis(Site& site, const Lease& lease, const Message& reason) {
  ExplanationRecord record = stored_explanation(site, lease.subject);
  record.error = Diagnostic{{}, reason};
  return store_cause(lease, submission_of_job(site, lease).submission.id, record, to_stored(record));
}

}  // namespace judge
