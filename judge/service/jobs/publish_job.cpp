#include <algorithm>

#include <spdlog/spdlog.h>

#include "authoring/strength/strengthen.hpp"
#include "base/text/text.hpp"
#include "records/verification_record.hpp"
#include "service/jobs/job_inputs.hpp"
#include "service/jobs/operation_queue.hpp"
#include "service/problems/problem_versions.hpp"
#include "service/problems/publications.hpp"
#include "service/problems/published_tests.hpp"

namespace judge {
namespace {

// Its id and its aliases must not be the id or an alias of another problem.
void check_names(Site& site, Connection& db, const std::string& id, const std::vector<std::string>& aliases,
                 Findings& findings) {
  for (const std::string& name : names_taken(site, db, id, aliases))
    findings.fail(message("publish.name_taken", name));
}

// An upload that is being verified, and may become a version.
struct Candidate {
  Package package;
  std::optional<CachedFolder> folder;  // where it was last verified
  Findings remarks;                    // what importing and strengthening did
  std::vector<std::string> added_tests;
  Verification verification;
  std::vector<std::string> aliases;
  std::vector<PublishedTest> tests;
  int plan_version = newest_plan_version;
  std::optional<Millis> embargo_until;
};

// Without a lock file, a new version keeps the test plan version of the previous one.
std::optional<int> plan_version_for(Site& site, const std::string& id, const Path& folder) {
  if (locked_plan_version(folder)) return std::nullopt;
  const std::optional<ProblemVersion> last = site.database->read(problems::newest, id);
  return last && !last->bundled ? last->plan_version : std::nullopt;
}

// As on the command line, a lock file that matched the tests must still match them afterwards. It is removed
// here, and `renew_lock` adds the new one.
void add_tests(Candidate& candidate, const std::vector<AddedTest>& added) {
  Package& package = candidate.package;
  const std::string home = "problems/" + package.id + "/";
  if (candidate.verification.lock_agrees)
    std::erase_if(package.files,
                  [&](const NamedFile& file) { return file.name == home + std::string(lock_file_name); });
  for (const auto& [file, catches] : added) {
    package.files.push_back({home + file.name, file.bytes});
    candidate.remarks.pass(message("strength.added", candidate.added_tests.emplace_back(file.name), catches));
  }
  package = checked_package(std::move(package));
}

void renew_lock(Candidate& candidate) {
  Package& package = candidate.package;
  package.files.push_back(
      {"problems/" + package.id + "/" + std::string(lock_file_name), candidate.verification.lock});
  package = checked_package(std::move(package));
  for (Finding& finding : candidate.verification.findings.all) {
    if (finding.text.what.code() == "lock.missing")
      finding = {Severity::passed, {{}, message("lock.written", lock_file_name)}};
  }
}

void import_upload(const JudgeContext& judge, const PublishRequest::Import& asked, std::string archive,
                   Candidate& candidate) {
  ImportResult imported =
      import_problem(NamedFile{asked.filename, std::move(archive)}, asked.options(), judge);
  candidate.package = whole_package(imported.package);
  Findings& remarks = candidate.remarks;
  remarks.pass(message("publish.imported", imported.format, imported.tests));
  remarks.all.insert(remarks.all.end(), imported.notices.all.begin(), imported.notices.all.end());
  if (!imported.unused.empty())
    remarks.add(Severity::skipped,
                message("import.unused", "unused/", abbreviated(join(imported.unused, ", "), 2000)));
}

// Edits take longer than all the other checks, so they are tried only in order to add tests.
void verify_candidate(Site& site, const JudgeContext& judge, Candidate& candidate, bool strengthen,
                      int round = 0) {
  candidate.folder = site.problem_cache.unpack(candidate.package.files);
  const Path folder = candidate.folder->path / "problems" / candidate.package.id;
  const Problem problem =
      load_problem(folder, site.config, {plan_version_for(site, candidate.package.id, folder), ""});
  candidate.plan_version = problem.spec.plan_version;
  candidate.embargo_until = problem.spec.embargo_until;
  decline_if_language_is_missing(site, problem);
  TestSet tests = judge.tests_of(problem);
  const Verification& verification = candidate.verification = verify(judge, tests, {.try_edits = strengthen});
  Findings& findings = candidate.verification.findings;
  if (strengthen && round < most_strengthening_rounds) {
    if (const std::vector<AddedTest> added = find_stronger_tests(judge, tests, verification, round);
        !added.empty()) {
      const bool lock_matched = verification.lock_agrees;
      add_tests(candidate, added);
      verify_candidate(site, judge, candidate, true, round + 1);
      if (lock_matched) renew_lock(candidate);
      return;
    }
  }
  if (strengthen && round == 0) {
    if (std::ranges::any_of(verification.targets, &WrongProgram::survives)) {
      candidate.remarks.warn(message("strength.none_found"));
    } else if (!findings.has(Severity::failed)) {
      candidate.remarks.pass(message("strength.none_needed"));
    }
  }
  candidate.aliases = problem.spec.aliases;
  site.database->read(
      [&](Connection& db) { check_names(site, db, problem.spec.id, candidate.aliases, findings); });
  if (!findings.has(Severity::failed)) candidate.tests = record_tests(site, judge, tests);
}

void publish_if_valid(Site& site, Connection& db, const Operation& operation, const Candidate& candidate) {
  const Package& package = candidate.package;
  Verification verification = candidate.verification;
  Findings& findings = verification.findings;
  // Another worker may have published meanwhile.
  if (!findings.has(Severity::failed)) check_names(site, db, package.id, candidate.aliases, findings);
  try {
    // The uploader's role, or the problem's setter, may have changed since the upload.
    require_may_publish(
        db,
        operation.user ? Caller{users::as_staff(db, *operation.user)} : Caller::local_operator(Locale::en),
        package.id);
  } catch (const Refusal& refusal) {
    findings.fail(refusal);
  }
  const ProblemVersion newest = problems::newest(db, package.id).value_or(ProblemVersion());
  const std::string digest = digest_of(package.files);
  // That version was published after the upload, so the uploader did not mean to replace it.
  if (newest.published_at > operation.asked_at && newest.digest != digest)
    findings.fail(message("publish.overtaken_by_version", newest.version));
  const bool passed = !findings.has(Severity::failed);
  const ProblemVersion problem_version{.id = package.id,
                                       .hidden = publish_request_of(operation).hidden,
                                       .digest = digest,
                                       .publisher = operation.user,
                                       .plan_version = candidate.plan_version,
                                       .embargo_until = candidate.embargo_until};
  const bool changed = passed && newest.digest != problem_version.digest;
  if (changed) problems::add_version(db, problem_version, package.files, candidate.tests);
  if (passed && problem_version.hidden) problems::set_hidden(db, package.id, true);
  spdlog::info("problem={} {}", package.id, passed ? "published" : "refused");
  PublicationOutcome outcome{.published = passed,
                             .changed = changed,
                             .verification = record_of(verification),
                             .added_tests = candidate.added_tests};
  if (passed) outcome.version = problems::newest(db, package.id).value().version;
  const std::string stored = to_stored(outcome);
  operations::finish(db, operation.id, candidate.folder ? without_folder(stored, *candidate.folder) : stored);
}

}  // namespace

Completion publish_upload(Site& site, const JudgeContext& judge, const Lease& lease) {
  Operation operation;
  std::string archive;
  std::tie(operation, archive) = operation_of(site, lease);
  const PublishRequest request = publish_request_of(operation);
  Candidate candidate{{operation.problem, {}}};
  Findings& findings = candidate.verification.findings;
  try {
    if (request.as_import) {
      import_upload(judge, *request.as_import, std::move(archive), candidate);
    } else {
      candidate.package = package_from_zip({operation.problem, std::move(archive)}, site.settings());
    }
    verify_candidate(site, judge, candidate, request.strengthen);
  } catch (const BadInput& error) {
    findings.fail(error);
  } catch (const JudgeFailure& error) {
    if (!is_tool_failure(error)) throw;
    findings.fail(error);  // one of the setter's own programs failed
  }
  // If the cached copy was damaged, the findings are not about the upload.
  if (candidate.folder && !candidate.folder->verify()) throw JudgeFailure(message("publish.copy_damaged"));
  findings.all.insert(findings.all.begin(), candidate.remarks.all.begin(), candidate.remarks.all.end());
  return {[&site, operation, candidate = std::move(candidate)](Connection& db) {
            publish_if_valid(site, db, operation, candidate);
          },
          {}};
}

Completion abandon_publication(Site& /*site*/, const Lease& lease, const Message& reason) {
  return operation_done(lease.subject, to_stored(PublicationOutcome{.error = Diagnostic{{}, reason}}));
}

}  // namespace judge
