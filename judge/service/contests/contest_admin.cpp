#include "service/contests/contest_admin.hpp"

#include <set>

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "base/text/text.hpp"
#include "service/contests/contest_file.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/contests/registration.hpp"
#include "service/contests/settings/co_organisers.hpp"
#include "service/contests/settings/contest_problems.hpp"

namespace judge {
namespace {

std::vector<Entrant> entrants_for(Connection& db, const ContestPlan& plan,
                                  const std::vector<User>& organisers, Diagnostics& faults) {
  std::vector<Entrant> entrants;
  std::set<Id> seen;
  for (const auto& [name, team] : plan.roster) {
    const std::optional<User> user = users::named(db, name.text);
    if (!user) {
      faults.add(name.where, message("account.unknown", abbreviated(name.text)));
    } else if (user->role != Role::contestant) {
      faults.add(name.where, message("contest.staff_unranked", user->name));
    } else if (std::ranges::count(organisers, user->id, &User::id) > 0) {
      faults.add(name.where, message("contest.organiser_unranked", user->name));
    } else if (!seen.insert(user->id).second) {
      faults.add(name.where, message("contest.listed_twice", user->name));
    } else {
      entrants.push_back({name.where, *user, team});
    }
  }
  return entrants;
}

// A start time in the current minute does not count as past.
bool starts_in_past(const Contest& contest, Millis now) { return contest.starts_at < now - one_minute; }

// A mistyped date or zone could start the contest at once, and so reveal its hidden problems.
void check_start(const ContestPlan& plan, const std::vector<ProblemVersion>& versions, Millis now,
                 Diagnostics& faults) {
  std::vector<std::string> hidden;
  for (const ProblemVersion& problem : versions) {
    if (problem.hidden) hidden.push_back(problem.id);
  }
  const Contest& contest = plan.contest;
  const bool was_read = contest.starts_at != 0;
  if (was_read && starts_in_past(contest, now) && !hidden.empty() && !plan.allow_past_start)
    faults.add(plan.start_place, message("contest.would_show_hidden",
                                         local_time(contest.starts_at, contest.zone), join(hidden, ", ")));
}

std::vector<Message> notices_on(Connection& db, const Caller& caller, const Contest& contest, Millis now) {
  std::vector<Message> notices = notices_on_problems(db, caller, contest);
  if (starts_in_past(contest, now))
    notices.push_back(contest.ends_at() <= now ? message("contest.over_already")
                                               : message("contest.begun_already"));
  return notices;
}

json::object add_contest(Site& site, const Caller& caller, ContestPlan plan, Millis now,
                         Diagnostics& faults) {
  Contest& contest = plan.contest;
  contest.organiser = caller.id();
  contest.created_at = now;
  std::vector<ProblemVersion> versions = problems_named(site, caller, plan.problems, {}, faults);
  for (ProblemVersion& problem : versions) problem.test_seed = plan.fresh_tests ? random_token() : "";
  check_start(plan, versions, now, faults);
  const std::vector<Message> notices = site.database->write([&](Connection& db) {
    if (contests::with_id(db, contest.id)) faults.add(plan.id_place, message("contest.id_taken", contest.id));
    const std::vector<User> organisers = co_organisers_named(db, contest, plan.organisers, faults);
    const auto entrants = entrants_for(db, plan, organisers, faults);
    faults.throw_if_any();
    contests::add(db, contest, versions);
    set_co_organisers(db, contest, organisers);
    enrol_all(db, contest, entrants);
    return notices_on(db, caller, contest, now);
  });
  spdlog::info("contest={} created by user={}", contest.id, caller.user->id);

  json::object record = show_contest(site, caller, {{{"contest", contest.id}}});
  record["notices"] = json_of(notices, caller.locale);
  return record;
}

}  // namespace

json::object create_contest(Site& site, const Caller& caller, const Fields& fields) {
  caller.require(Role::setter);
  const Millis now = site.database->read([](Connection& db) { return db.now(); });
  Diagnostics faults;
  if (const auto file = file_in(fields, contest_keys, "contest.yaml", site.settings().yaml))
    return add_contest(site, caller, read_contest_file(*file, now, faults), now, faults);
  try {
    return add_contest(site, caller, read_contest_fields(fields, now, faults), now, faults);
  } catch (const BadInput& error) {
    throw with_field_names(error, contest_keys);
  }
}

json::object delete_contest(Site& site, const Caller& caller, const Fields& fields) {
  site.database->write([&](Connection& db) {
    const std::string id = owner_access(db, caller, fields).contest.id;
    if (teams::have_submitted(db, id)) throw conflict(message("contest.has_submissions"));
    contests::remove(db, id);
    spdlog::info("contest={} deleted by user={}", id, caller.user->id);
  });
  return {{"deleted", true}};
}

json::object pin_problem(Site& site, const Caller& caller, const Fields& fields) {
  const Contest contest = organiser_access(site, caller, fields).contest;
  const ProblemVersion pinned = pinned_problem(site, contest, fields.line("problem")).first;
  if (!may_assign(caller, pinned)) throw forbidden(message("refusal.not_yours"));
  const std::int64_t newest = site.database->read(problems::newest, pinned.id).value().version;
  const std::int64_t number = fields.has("version") ? fields.integer("version", 1, newest) : newest;
  const ProblemVersion problem = site.database->read(problems::numbered, pinned.id, number).value();
  site.problem_cache.open(problem);  // throws if this version fails to load
  const std::size_t stale = problem.version == pinned.version ? 0 : site.database->write([&](Connection& db) {
    const std::vector<Id> submitted = contests::pin(db, contest.id, problem);
    for (const Id submission : submitted)
      jobs::add(db, JobKind::grade, submission, 0);  // not counted in any user's share of the queue
    return submitted.size();
  });
  site.notifier.notify_workers();
  spdlog::info("contest={} pins version {} of problem={}, by user={}", contest.id, problem.version,
               problem.id, caller.user->id);
  return {{"problem", problem.id}, {"version", problem.version}, {"rejudging", stale}};
}

}  // namespace judge
