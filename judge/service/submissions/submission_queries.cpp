#include "service/submissions/submission_queries.hpp"

#include "base/text/text.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/courses/coursework_reader.hpp"
#include "service/courses/homework_help.hpp"
#include "service/submissions/problem_filter.hpp"
#include "service/submissions/stored_results.hpp"
#include "service/submissions/viewer_rights.hpp"
#include "store/queue/workers.hpp"

namespace judge {
namespace {

Viewer viewer_of_submission(Connection& db, const Caller& caller, const StoredSubmission& submission) {
  // A problem's setter and a course's staff see submissions, but must not learn of a hidden contest.
  return {.is_withheld = is_withheld(db, caller, submission.problem),
          .sees_contest = !submission.contest || caller.id() == submission.user ||
                          caller.manages(submission.organiser) ||
                          may_see_problems_of(db, caller, *submission.contest)};
}

SubmissionSummary whole_summary(Connection& db, const Site& site, const StoredSubmission& submission) {
  const SubmissionContext context = submissions::context_of(db, submission.id);
  const auto& all = site.config.languages.all();
  const auto language = std::ranges::find(all, submission.language, &Language::id);
  SubmissionSummary summary{.id = submission.id,
                            .status = submission.result.id != 0 ? SubmissionStatus::done
                                      : submission.being_judged ? SubmissionStatus::judging
                                                                : SubmissionStatus::queued,
                            .problem = submission.problem,
                            .contest = submission.contest,
                            .counts = submission.counts,
                            .kind = context.kind,
                            .team = context.team,
                            .user = submission.user_name,
                            .full_name = context.full_name,
                            .filename = submission.filename,
                            .language = submission.language,
                            .language_name = language == all.end() ? submission.language : language->name,
                            .received_at = iso_time(submission.received_at),
                            .result = summary_of(submission.result)};
  if (submission.contest) summary.label = label_at(static_cast<std::size_t>(submission.place));
  return summary;
}

std::optional<std::string> verdict_wanted(const Fields& fields) {
  if (!fields.has("verdict")) return std::nullopt;
  const std::vector<std::string> codes = verdict_codes();
  for (const std::string& code : codes) {
    if (lower_case(code) == lower_case(fields.line("verdict"))) return code;
  }
  throw BadInput(
      message("usage.bad_value", "verdict", join(codes, ", "), abbreviated(fields.line("verdict"))));
}

// It needs a contest, because a problem's setter may not know in which contest a submission was made.
std::optional<SubmissionKind> kind_wanted(const Fields& fields) {
  if (!fields.has("kind")) return std::nullopt;
  if (!fields.has("contest"))
    throw BadInput(message("text.about", "kind", message("contest.only_with", "contest")));
  const std::vector<std::string> names(submission_kind_names.begin(), submission_kind_names.end());
  const auto found = std::ranges::find(names, lower_case(fields.line("kind")));
  if (found == names.end())
    throw BadInput(message("usage.bad_value", "kind", join(names, ", "), abbreviated(fields.line("kind"))));
  return static_cast<SubmissionKind>(found - names.begin());
}

std::vector<TestRecord> tests_so_far(Connection& db, Site& site, Id submission) {
  if (!site.is_cluster()) return site.notifier.tests_of(submission);
  std::vector<TestRecord> tests;
  for (const std::string& test : jobs::progress_of(db, submission))
    tests.push_back(from_stored<TestRecord>(test));
  return tests;
}

SubmissionRecord whole_record(Connection& db, Site& site, const Caller& caller,
                              const StoredSubmission& submission) {
  const Id result = submission.result.id;
  const ExplanationProgress explanation = explanation_progress(db, result);
  SubmissionRecord record{.summary = whole_summary(db, site, submission),
                          .explanation = explanation.status,
                          .has_counterexample = explanation.has_counterexample(),
                          .may_rejudge = may_rejudge(db, caller, submission)};
  for (const StoredResult& earlier : submissions::history_of(db, submission.id)) {
    if (earlier.id != result) record.history.push_back(summary_of(earlier));
  }
  if (result != 0) {
    record.detail = read_detail(db, result);
  } else {
    record.detail.tests = tests_so_far(db, site, submission.id);
    record.ahead = jobs::count_ahead(db, JobKind::grade, submission.id);
    record.no_worker = workers::none_can_take(db, JobKind::grade, submission.id);
  }
  return record;
}

}  // namespace

std::optional<SubmissionReader> reader_for(const Caller& caller) {
  caller.require(Role::contestant);
  if (caller.is(Role::admin)) return std::nullopt;
  return SubmissionReader{caller.account(), caller.is(Role::setter), caller.user->is_co_organiser};
}

bool may_rejudge(Connection& db, const Caller& caller, const StoredSubmission& submission) {
  return caller.manages(submission.setter) || caller.manages(submission.organiser) ||
         co_organises(db, caller, submission.contest);
}

std::optional<StoredSubmission> find_readable_submission(Connection& db, const Caller& caller, Id id) {
  if (auto found = submissions::with_id(db, id, reader_for(caller))) return found;
  const std::optional<StoredSubmission> any = submissions::with_id(db, id);
  return any && !courses_counting(db, caller, *any).empty() ? any : std::nullopt;
}

StoredSubmission readable_submission(Connection& db, const Caller& caller, const Fields& fields) {
  caller.require(Role::contestant);
  const std::optional<StoredSubmission> found = find_readable_submission(db, caller, fields.id());
  if (!found) throw not_found();
  return *found;
}

SubmissionSummary visible_summary(Connection& db, const Site& site, const Caller& caller,
                                  const StoredSubmission& submission) {
  return visible_to(viewer_of_submission(db, caller, submission), whole_summary(db, site, submission));
}

SubmissionRecord visible_submission(Site& site, const Caller& caller, const Fields& fields) {
  ProblemVersion version;
  Viewer viewer;
  SubmissionRecord record = site.database->read([&](Connection& db) {
    const StoredSubmission submission = readable_submission(db, caller, fields);
    const std::optional<Id> version_id =
        submission.result.id != 0 ? submission.result.version_id : submission.pinned_version;
    version = version_id ? problems::with_version(db, *version_id)
                         : problems::newest(db, submission.problem).value();
    viewer = viewer_of_submission(db, caller, submission);
    return whole_record(db, site, caller, submission);
  });
  const std::shared_ptr<const LoadedProblem> loaded = open_for_viewing(site, version);
  record.title = loaded ? to_message(loaded->problem.spec.title) : to_message(version.id);
  if (!record.detail.test_count) record.detail.test_count = loaded ? loaded->problem.plan.size() : 0;
  add_test_rights(viewer, site, caller, version, loaded);
  return visible_to(viewer, record);
}

ExplanationRecord visible_explanation(Site& site, const Caller& caller, Id result) {
  const auto [stored, version] = site.database->read([&](Connection& db) {
    return std::pair(submissions::explanation_of(db, result).value(),
                     problems::with_version(db, submissions::result_with_id(db, result).version_id));
  });
  return visible_to(viewer_of(site, caller, version), from_stored<ExplanationRecord>(stored));
}

json::object list_submissions(Site& site, const Caller& caller, const Fields& fields) {
  SubmissionFilter filter{.reader = reader_for(caller),
                          .user = caller.id(),
                          .verdict = verdict_wanted(fields),
                          .search = fields.maybe_line("q"),
                          .kind = kind_wanted(fields)};
  if (fields.has("problem")) {
    const FilteredProblem found = filtered_problem(site, caller, fields);
    if (!found.id) throw not_found(found.fault);
    filter.problem = found.id;
  }
  if (fields.has("before")) filter.before = fields.integer("before", 1, INT64_MAX);
  if (fields.has("limit")) filter.most = fields.integer("limit", 1, 500);
  return site.database->read([&](Connection& db) {
    if (fields.has("contest")) {
      const ContestAccess access = contest_access(db, caller, fields);
      filter.contest = access.contest.id;
      if (access.team) filter.team = access.team->id;
      if (!access.may_see_problems()) filter.before = 0;  // so that it lists nothing
    }
    if (fields.flag("all") || fields.has("user") || filter.search) {
      caller.require_any_staff();
      filter.user = fields.has("user")
                        ? std::optional(users::named(db, fields.line("user")).value_or(User()).id)
                        : std::nullopt;
      filter.team.reset();
    }
    const std::vector<StoredSubmission> found = submissions::list(db, filter);
    json::array records;
    for (const StoredSubmission& each : found)
      records.emplace_back(json_of(visible_summary(db, site, caller, each), caller.locale));
    return json::object{
        {"submissions", std::move(records)},
        {"next_before", std::ssize(found) == filter.most ? json::value(found.back().id) : json::value()}};
  });
}

json::object show_submission(Site& site, const Caller& caller, const Fields& fields) {
  return json_of(visible_submission(site, caller, fields), caller.locale);
}

ExplanationSoFar explanation_so_far(Site& site, const Caller& caller, const Fields& fields) {
  Id result = 0;
  const ExplanationProgress progress = site.database->read([&](Connection& db) -> ExplanationProgress {
    const StoredSubmission submission = readable_submission(db, caller, fields);
    if (is_withheld(db, caller, submission.problem) ||
        (homework_help(db, caller, submission.problem) == HelpLevel::none &&
         !caller.manages(submission.setter)))
      return {ExplanationStatus::withheld};
    result = submission.result.id;
    return result == 0 ? ExplanationProgress{ExplanationStatus::pending} : explanation_progress(db, result);
  });
  if (!progress.summary) return {progress.status};
  return {progress.status, visible_explanation(site, caller, result)};
}

json::object ExplanationSoFar::to_json(Locale locale) const {
  json::object object = record ? json_of(*record, locale) : json::object();
  object["status"] = record_json::encode(status, locale);
  return object;
}

json::object show_explanation(Site& site, const Caller& caller, const Fields& fields) {
  return explanation_so_far(site, caller, fields).to_json(caller.locale);
}

NamedFile source_of(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const StoredSubmission submission = readable_submission(db, caller, fields);
    return NamedFile{submission.filename, submissions::source_of(db, submission.id)};
  });
}

}  // namespace judge
