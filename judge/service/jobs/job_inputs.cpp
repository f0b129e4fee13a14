#include "service/jobs/job_inputs.hpp"

#include "base/text/text.hpp"
#include "service/problems/published_tests.hpp"
#include "store/tables/rejudges.hpp"

namespace judge {

std::string without_folder(std::string stored, const CachedFolder& folder) {
  for (const std::string& path : {folder.path.string(), shown_path(folder.path)}) {
    const std::string quoted = to_stored(path + "/");
    stored = replace_all(stored, quoted.substr(1, quoted.rfind('"') - 1), "");
  }
  return stored;
}

JobProblem::JobProblem(Site& site, const JudgeContext& judge, const ProblemVersion& problem_version)
    : loaded(site.problem_cache.open(problem_version)),
      tests(published_tests(site, judge, problem_version, loaded->problem)) {}

JobSubmission submission_of_job(Site& site, const Lease& lease) {
  return site.database->read([&](Connection& db) {
    const bool is_about_result = lease.kind == JobKind::explain || lease.kind == JobKind::diagnose;
    Id id = lease.subject;
    std::optional<Id> version;
    if (lease.kind == JobKind::rejudge) {
      const RejudgeItem item = rejudges::item_with_id(db, lease.subject);
      id = item.submission;
      version = rejudges::with_id(db, item.rejudge).value().version_id;
    } else if (is_about_result) {
      const StoredResult result = submissions::result_with_id(db, lease.subject);
      id = result.submission;
      version = result.version_id;
    }
    const StoredSubmission submission = submissions::with_id(db, id).value();
    if (submission.contest && !is_about_result) version = submission.pinned_version;
    ProblemVersion problem_version =
        version ? problems::with_version(db, *version) : problems::newest(db, submission.problem).value();
    problem_version.test_seed = submissions::test_seed_of(db, id);
    return JobSubmission{submission, std::move(problem_version), submissions::source_of(db, id)};
  });
}

Source source_for(const Site& site, const JobSubmission& subject) {
  return prepare_source(site.config.languages.named(subject.submission.language), subject.submission.filename,
                        subject.source);
}

}  // namespace judge
