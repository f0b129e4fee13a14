#include "service/submissions/rejudges.hpp"

#include <spdlog/spdlog.h>

#include "service/contests/contest_access.hpp"
#include "service/jobs/job_types.hpp"
#include "service/problems/problem_queries.hpp"
#include "service/submissions/stored_results.hpp"
#include "service/submissions/submission_queries.hpp"
#include "service/submissions/viewer_rights.hpp"
#include "store/queue/workers.hpp"
#include "store/tables/rejudges.hpp"

namespace judge {
namespace {

json::object rejudge_json(Connection& db, const Caller& caller, const Rejudge& rejudge) {
  const bool names_contest = rejudge.contest && may_see_problems_of(db, caller, *rejudge.contest);
  const std::string status = rejudge.state != "open"          ? rejudge.state
                             : rejudge.judged < rejudge.total ? "judging"
                                                              : "ready";
  return {{"id", rejudge.id},
          {"status", status},
          {"problem", json_or_null(rejudge.problem)},
          {"contest", names_contest ? json_or_null(rejudge.contest) : json::value()},
          {"submission", json_or_null(rejudge.submission)},
          {"version", json_or_null(rejudge.version)},
          {"asked_at", iso_time(rejudge.asked_at)},
          {"total", rejudge.total},
          {"judged", rejudge.judged}};
}

Rejudge visible_rejudge(Connection& db, const Caller& caller, Id id) {
  caller.require_any_staff();
  const std::optional<Rejudge> rejudge = rejudges::with_id(db, id);
  if (!rejudge || !(caller.manages(rejudge->setter) || caller.manages(rejudge->organiser) ||
                    co_organises(db, caller, rejudge->contest)))
    throw not_found();
  return *rejudge;
}

json::array pinned_json(Connection& db, const Caller& caller, const Rejudge& rejudge) {
  json::array records;
  for (const auto& [contest, version, count] : rejudges::pinned_items_of(db, rejudge)) {
    records.emplace_back(json::object{
        {"contest", may_see_problems_of(db, caller, contest) ? json::value(contest) : json::value()},
        {"version", version},
        {"submissions", count}});
  }
  return records;
}

// Another contest may withhold the problem from a co-organiser who is not staff.
json::object change_json(Connection& db, const Caller& caller, const RejudgeItem& item) {
  const std::string problem = problems::with_version(db, item.after.version_id).id;
  const Viewer viewer{.is_withheld = is_withheld(db, caller, problem)};
  return {{"submission", item.submission},
          {"user", item.user_name},
          {"full_name", users::named(db, item.user_name).value_or(User()).full_name},
          {"before", json_of(visible_to(viewer, summary_of(item.before)), caller.locale)},
          {"after", json_of(visible_to(viewer, summary_of(item.after)), caller.locale)}};
}

json::object with_changes(Connection& db, const Caller& caller, Id id) {
  const Rejudge rejudge = visible_rejudge(db, caller, id);
  const std::vector<RejudgeItem> items = rejudges::items_of(db, id);
  json::array changes;
  json::array overtaken;
  for (const RejudgeItem& item : items) {
    const StoredResult& before = item.before;
    const StoredResult& after = item.after;
    if (after.id == 0 || (before.verdict == after.verdict && before.score == after.score)) continue;
    const bool takes_effect = rejudge.state == "applied" ? submissions::was_adopted(db, after.id)
                                                         : submissions::may_adopt(db, after);
    (takes_effect ? changes : overtaken).emplace_back(change_json(db, caller, item));
  }
  const auto waiting =
      std::ranges::find_if(items, [](const RejudgeItem& item) { return item.after.id == 0; });
  json::object record = rejudge_json(db, caller, rejudge);
  record["changes"] = std::move(changes);
  record["overtaken"] = std::move(overtaken);
  record["pinned"] = pinned_json(db, caller, rejudge);
  record["no_worker"] = waiting != items.end() && workers::none_can_take(db, JobKind::rejudge, waiting->id);
  return record;
}

// The scope of a rejudge of one contest or one submission.
Rejudge narrower_scope(Connection& db, const Caller& caller, const Fields& fields) {
  if (fields.has("contest")) return {.contest = organiser_access(db, caller, fields).contest.id};
  const auto submission = submissions::with_id(db, fields.id("submission"));
  if (!submission || !may_rejudge(db, caller, *submission)) throw not_found();
  return {0, submission->problem, submission->contest, submission->id,
          submission->pinned_version.value_or(problems::newest(db, submission->problem).value().version_id)};
}

// Closing it again in the same way is not an error.
json::object close_as(Site& site, const Caller& caller, const Fields& fields, const std::string& state) {
  json::object record = site.database->write([&](Connection& db) {
    const Rejudge rejudge = visible_rejudge(db, caller, fields.id());
    if (rejudge.state == state) return with_changes(db, caller, rejudge.id);
    if (rejudge.state != "open") throw conflict(message("rejudge.closed"));
    if (state == "applied" && rejudge.judged < rejudge.total)
      throw conflict(message("rejudge.unfinished", rejudge.judged, rejudge.total));
    rejudges::close(db, rejudge.id, state);
    for (const RejudgeItem& item : rejudges::items_of(db, rejudge.id)) {
      if (state == "applied") make_result_current(db, item.after.id);
    }
    spdlog::info("request={} rejudge={} {} by user={}", caller.request, rejudge.id, state, caller.user->id);
    return with_changes(db, caller, rejudge.id);
  });
  site.notifier.notify_workers();
  return record;
}

}  // namespace

json::object start_rejudge(Site& site, const Caller& caller, const Fields& fields) {
  caller.require_any_staff();
  if ((fields.has("submission") ? 1 : 0) + (fields.has("problem") ? 1 : 0) +
          (fields.has("contest") ? 1 : 0) !=
      1)
    throw BadInput(message("rejudge.which"));
  const std::optional<ProblemVersion> problem_version =
      fields.has("problem") ? std::optional(managed_version(site, caller, fields)) : std::nullopt;
  json::object record = site.database->write([&](Connection& db) {
    Rejudge wanted = problem_version
                         ? Rejudge{.problem = problem_version->id, .version_id = problem_version->version_id}
                         : narrower_scope(db, caller, fields);
    wanted.asked_by = caller.id();
    const Id id = rejudges::open(db, wanted);
    for (const RejudgeItem& item : rejudges::items_of(db, id)) {
      if (item.after.id == 0) jobs::add(db, JobKind::rejudge, item.id, caller.user->id);
    }
    return with_changes(db, caller, id);
  });
  site.notifier.notify_workers();
  return record;
}

json::object list_rejudges(Site& site, const Caller& caller, const Fields& /*fields*/) {
  caller.require_any_staff();
  json::array records;
  site.database->read([&](Connection& db) {
    for (const Rejudge& each : rejudges::list(db, reader_for(caller), 100))
      records.emplace_back(rejudge_json(db, caller, each));
  });
  return {{"rejudges", std::move(records)}};
}

json::object show_rejudge(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read(with_changes, caller, fields.id());
}

json::object apply_rejudge(Site& site, const Caller& caller, const Fields& fields) {
  return close_as(site, caller, fields, "applied");
}

json::object discard_rejudge(Site& site, const Caller& caller, const Fields& fields) {
  return close_as(site, caller, fields, "discarded");
}

}  // namespace judge
