#include <set>

#include "records/explanation_record.hpp"
#include "service/jobs/job_inputs.hpp"
#include "service/submissions/stored_results.hpp"

namespace judge {
namespace {

Completion store_explanation(const Lease& lease, Id submission, const ExplanationSummary& summary,
                             std::string stored) {
  return {[lease, summary, stored = std::move(stored)](Connection& db) {
            submissions::add_explanation(db, lease.subject, summary, stored);
          },
          submission};
}

std::optional<std::int64_t> counterexample_size(const Explanation& explanation) {
  const ObservedRunPtr& found = explanation.counterexample;
  if (!found) return std::nullopt;
  return found->input.instance.cases.empty() ? std::ssize(found->input.text)
                                             : found->cells() + found->items();
}

}  // namespace

// It runs only the failed tests again, not the whole grading.
Completion explain_result(Site& site, const JudgeContext& judge, const Lease& lease) {
  const JobSubmission subject = submission_of_job(site, lease);
  if (subject.submission.result.id != lease.subject)
    return {[](Connection& /*db*/) {}, {}};  // it has been rejudged since the job was queued
  const ResultDetail graded = site.database->read(read_detail, lease.subject);
  std::set<std::size_t> failed;
  for (const TestRecord& test : graded.tests) {
    if (test.verdict != Verdict::ac) failed.insert(test.number - 1);
  }
  GradeOptions options;
  options.only = [&](std::size_t index) { return failed.contains(index); };

  JobProblem job_problem(site, judge, subject.problem_version);
  const Source source = source_for(site, subject);
  const Explanation explanation =
      explain(judge, site.mistakes, job_problem.tests, source,
              grade_source(judge, job_problem.tests, source, options),
              {.budget = site.settings().queue.explain_budget, .hide_secret_tests = true});
  if (explanation.grade.verdict == Verdict::je) throw JudgeFailure(explanation.grade.reasons);
  const ExplanationRecord record = page_record_of({job_problem.loaded->problem, source, explanation},
                                                  verdict_from_code(subject.submission.result.verdict));
  const ExplanationSummary summary{record.diagnosis ? record.diagnosis->mistake : "",
                                   counterexample_size(explanation), record.is_unfinished()};
  return store_explanation(lease, subject.submission.id, summary, job_problem.stored(record));
}

Completion abandon_explanation(Site& site, const Lease& lease, const Message& reason) {
  return store_explanation(lease, submission_of_job(site, lease).submission.id, {.unfinished = true},
                           to_stored(ExplanationRecord{.error = Diagnostic{{}, reason}}));
}

}  // namespace judge
