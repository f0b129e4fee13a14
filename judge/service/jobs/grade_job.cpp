#include <spdlog/spdlog.h>

#include "records/result_record.hpp"
#include "service/jobs/job_inputs.hpp"
#include "store/tables/rejudges.hpp"

namespace judge {
namespace {

Completion store_result(const Lease& lease, const JobSubmission& subject, const Grade& grade,
                        std::string detail) {
  const StoredResult result{0,
                            subject.submission.id,
                            subject.problem_version.version_id,
                            0,
                            std::string(code_of(grade.verdict)),
                            grade.score.percent(),
                            milliseconds_in(grade.time),
                            grade.memory.kib()};
  std::vector<Decimal> points(grade.subtasks.size());
  std::ranges::transform(grade.subtasks, points.begin(), &SubtaskResult::earned);
  const auto write = [lease, result, points, detail = std::move(detail)](Connection& db) {
    const Id id = submissions::add_result(db, result, points, detail);
    lease.kind == JobKind::grade ? make_result_current(db, id) : rejudges::set_outcome(db, lease.subject, id);
    spdlog::info("job={} submission={} {}: {}", lease.job, result.submission, name_of(lease.kind),
                 result.verdict);
  };
  return {write, result.submission};
}

}  // namespace

Completion grade_submission(Site& site, const JudgeContext& judge, const Lease& lease) {
  Notifier& notifier = site.notifier;
  const JobSubmission subject = submission_of_job(site, lease);
  JobProblem job_problem(site, judge, subject.problem_version);
  const Problem& problem = job_problem.loaded->problem;
  GradeOptions options;
  options.may_supply_input_files = !subject.submission.contest;
  if (lease.kind == JobKind::grade) {
    notifier.notify_watchers(lease.subject);
    options.on_result = [&](std::size_t index, const JudgedRun& run) {
      TestRecord test = record_of(problem.plan[index].name, run);
      test.number = index + 1;
      notifier.add_test(lease, test);
    };
  }
  const Grade grade = grade_source(judge, job_problem.tests, source_for(site, subject), options);
  if (grade.verdict == Verdict::je)
    throw JudgeFailure(grade.reasons.empty() ? message("verdict.je") : grade.reasons[0].what);
  ResultDetail detail = detail_of(grade, problem);
  for (std::size_t i = 0; i < grade.tests.size(); ++i) detail.tests[i].number = grade.tests[i].index + 1;
  detail.test_count = problem.plan.size();
  return store_result(lease, subject, grade, job_problem.stored(detail));
}

Completion abandon_grading(Site& site, const Lease& lease, const Message& reason) {
  const ResultDetail detail{.compile_log = Message(), .error = Diagnostic{{}, reason}};
  return store_result(lease, submission_of_job(site, lease), Grade(), to_stored(detail));
}

void make_result_current(Connection& db, Id result) {
  const StoredSubmission submission = submissions::adopt(db, result);
  if (submission.result.id == result && scored_as(submission.result.verdict) == ScoredAs::rejected)
    jobs::add(db, JobKind::explain, result, submission.user);
  // Its contest may have pinned another version while it was being graded.
  if (submission.contest && submission.result.version_id != submission.pinned_version)
    jobs::add(db, JobKind::grade, submission.id, submission.user);
}

}  // namespace judge
