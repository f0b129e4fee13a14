#include "service/submissions/submit.hpp"

#include <set>

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/contests/registration.hpp"
#include "service/submissions/source_upload.hpp"
#include "service/submissions/submission_queries.hpp"

namespace judge {
namespace {

// The contests of a new submission. It counts in every running contest that has its problem and its author,
// whichever page or command sent it. Otherwise a contestant could test a solution without a penalty.
struct Destination {
  Millis now = 0;
  std::optional<ContestAccess> access;        // empty for practice
  std::vector<ContestAccess> other_contests;  // each gets a copy
};

Destination destination_of(Connection& db, const Caller& caller, const Fields& fields,
                           const std::string& problem) {
  std::set<std::string> ids;
  for (const Contest& contest : contests::running_with(db, problem, caller.id())) {
    if (contest_access(db, caller, contest).competing_team()) ids.insert(contest.id);
  }
  const std::string named = lower_case(fields.maybe_line("contest").value_or(""));
  if (!named.empty()) ids.insert(named);
  // The time is read after taking these locks, so a contest's submissions are numbered in order of receipt.
  for (const std::string& id : ids) contests::lock(db, id);
  Destination destination{db.now()};
  for (const std::string& id : ids) {
    ContestAccess access = contest_access(db, caller, Fields{{{"contest", id}}});
    access.contest.now = destination.now;
    if (id == named) {
      destination.access = std::move(access);
    } else if (access.competing_team()) {
      destination.other_contests.push_back(std::move(access));
    }
  }
  if (!destination.other_contests.empty() &&
      !(destination.access && counts_in(caller, *destination.access))) {
    destination.access = std::move(destination.other_contests.back());
    destination.other_contests.pop_back();
  }
  return destination;
}

// A client that can ask its user sends `alone: false` first. Without that field, the caller is entered alone.
void ask_before_entering_alone(const Caller& caller, const ContestAccess& access, const Fields& fields) {
  if (fields.maybe_flag("alone") == false && would_enter_alone(caller, access))
    throw conflict(message("contest.would_enter_alone"));
}

Id queue_submission(Connection& db, const StoredSubmission& submission, std::string_view source,
                    const std::optional<std::string>& key = {}) {
  const Id id = submissions::add(db, submission, source, key);
  jobs::add(db, JobKind::grade, id, submission.user);
  return id;
}

}  // namespace

json::object submit(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  const LoadedVersion found = requested_problem(site, caller, fields);
  const std::string& problem = found.problem_version.id;
  const Upload upload = upload_in(site, fields, found.spec());
  const std::optional<std::string> key = fields.maybe_line("idempotency_key", 255);
  const SubmissionSummary summary = site.database->write_concurrent([&](Connection& db) {
    users::lock(db, user);
    const Destination destination = destination_of(db, caller, fields, problem);
    const std::optional<ContestAccess>& access = destination.access;
    StoredSubmission offered{.user = user,
                             .problem = problem,
                             .filename = upload.filename,
                             .language = upload.language->id,
                             .received_at = destination.now};
    if (access) offered.contest = access->contest.id;
    if (const auto earlier = key ? submissions::with_key(db, user, *key) : std::nullopt) {
      // If no contest is named, the destination depends on the time, so a retry may have a different one.
      if (earlier->problem != problem || earlier->language != offered.language ||
          (fields.has("contest") && earlier->contest != offered.contest) ||
          earlier->source_hash != content_hash(upload.bytes))
        throw conflict(message("submit.key_reused"));
      return visible_summary(db, site, caller, *earlier);
    }
    const std::int64_t most = site.settings().server.submissions_per_minute;
    check_rate(submissions::age_of_earlier(db, user, most - 1), most);
    check_backlog(db, JobKind::grade, user, site.settings().server.waiting_per_user);
    if (access) ask_before_entering_alone(caller, *access, fields);
    if (access) offered.team = team_for_submitting(db, caller, *access);
    const Id id = queue_submission(db, offered, upload.bytes, key);
    for (const ContestAccess& other : destination.other_contests) {
      offered.contest = other.contest.id;
      offered.team = other.competing_team().value().id;
      queue_submission(db, offered, upload.bytes);
    }
    return visible_summary(db, site, caller, submissions::with_id(db, id).value());
  });
  site.notifier.notify_workers();
  spdlog::info("request={} submission={} received from user={} for {}", caller.request, summary.id, user,
               problem);
  return json_of(summary, caller.locale);
}

}  // namespace judge
