#include "service/contests/contest_admin.hpp"

#include <set>
#include <thread>

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "base/text/text.hpp"
#include "service/contests/contest_file.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/contests/contest_timing.hpp"
#include "service/contests/registration.hpp"

namespace judge {
namespace {

std::vector<ProblemVersion> versions_for(Site& site, const Caller& caller, const ContestPlan& plan,
                                         Diagnostics& faults) {
  std::vector<ProblemVersion> versions;
  for (const PlacedName& name : plan.problems) {
    faults.attempt([&] {
      ProblemVersion problem = problem_to_assign(site, caller, name);
      if (plan.fresh_tests) problem.test_seed = random_token();
      if (std::ranges::count(versions, problem.id, &ProblemVersion::id) > 0)
        throw BadInput(name.where, message("contest.listed_twice", problem.id));
      versions.push_back(problem);
    });
  }
  return versions;
}

std::vector<Entrant> entrants_for(Connection& db, const ContestPlan& plan, Diagnostics& faults) {
  std::vector<Entrant> entrants;
  std::set<Id> seen;
  for (const auto& [name, team] : plan.roster) {
    const std::optional<User> user = users::named(db, name.text);
    if (!user) {
      faults.add(name.where, message("account.unknown", abbreviated(name.text)));
    } else if (user->role != Role::contestant) {
      faults.add(name.where, message("contest.staff_unranked", user->name));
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

std::vector<Message> notices_on(Connection& db, const Caller& caller, const Contest& contest,
                                const std::vector<ProblemVersion>& versions, Millis now) {
  std::vector<std::string> known;
  std::vector<std::string> bundled;
  std::vector<Message> notices;
  for (const ProblemVersion& problem : versions) {
    const Contest first = contests::with_problem(db, problem.id).at(0);
    if (!problem.hidden) known.push_back(problem.id);
    if (problem.bundled) bundled.push_back(problem.id);
    if (problem.hidden && first.starts_at < contest.starts_at &&
        contest_access(db, caller, first).may_see_problems())
      notices.push_back(message("contest.used_before", problem.id, first.id));
  }
  if (!known.empty()) notices.insert(notices.begin(), message("contest.public_problems", join(known, ", ")));
  if (!bundled.empty())
    notices.push_back(contests::has_own_tests(db, contest.id)
                          ? message("contest.bundled_solutions", join(bundled, ", "))
                          : message("contest.bundled_tests", join(bundled, ", ")));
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
  const std::vector<ProblemVersion> versions = versions_for(site, caller, plan, faults);
  check_start(plan, versions, now, faults);
  const std::vector<Message> notices = site.database->write([&](Connection& db) {
    if (contests::with_id(db, contest.id)) faults.add(plan.id_place, message("contest.id_taken", contest.id));
    const auto entrants = entrants_for(db, plan, faults);
    faults.throw_if_any();
    contests::add(db, contest, versions);
    enrol_all(db, contest, entrants);
    return notices_on(db, caller, contest, versions, now);
  });
  spdlog::info("contest={} created by user={}", contest.id, caller.user->id);

  json::object record = show_contest(site, caller, {{{"contest", contest.id}}});
  record["notices"] = json_of(notices, caller.locale);
  return record;
}

json::object update_contest(Site& site, const Caller& caller, const Fields& fields,
                            const std::function<void(const ContestAccess&, Contest&)>& change) {
  site.database->write([&](Connection& db) {
    const ContestAccess access = organiser_access(db, caller, fields);
    Contest contest = access.contest;
    change(access, contest);
    contests::update(db, contest);
    spdlog::info("contest={} now runs from {} to {}{}, by user={}", contest.id, iso_time(contest.starts_at),
                 iso_time(contest.ends_at()), contest.unfrozen_at ? " and is unfrozen" : "", caller.user->id);
  });
  // A change takes effect in the next millisecond, which may not have begun if the commit was quick.
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return show_contest(site, caller, fields);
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

json::object change_contest(Site& site, const Caller& caller, const Fields& fields) {
  return update_contest(site, caller, fields, [&](const ContestAccess& /*access*/, Contest& contest) {
    contest.title = fields.maybe_line("title", longest_title).value_or(contest.title);
    contest.allow_explanations = fields.maybe_flag("allow_explanations").value_or(contest.allow_explanations);
    if (fields.has("penalty")) {
      if (contest.rules.scoring != Scoring::icpc)
        throw BadInput(message("text.about", "penalty", message("contest.only_with", "scoring: icpc")));
      const std::optional<std::int64_t> minutes = penalty_minutes_in(fields.line("penalty"));
      if (!minutes) throw BadInput(message("field.bad", "penalty", message("contest.a_penalty")));
      contest.rules.penalty_minutes = *minutes;
    }
    apply_timing(fields, contest);
  });
}

json::object end_contest(Site& site, const Caller& caller, const Fields& fields) {
  return update_contest(site, caller, fields, [](const ContestAccess& /*access*/, Contest& contest) {
    if (!contest.has_started())
      throw conflict(message("contest.not_started", local_time(contest.starts_at, contest.zone)))
          .lasting_until(contest.starts_at);
    if (contest.now < contest.ends_at()) retime(contest, contest.now + 1 - contest.starts_at, {});
  });
}

json::object unfreeze_contest(Site& site, const Caller& caller, const Fields& fields) {
  return update_contest(site, caller, fields, [](const ContestAccess& access, Contest& contest) {
    access.require_over();
    contest.unfrozen_at = contest.unfrozen_at.value_or(contest.now);
  });
}

json::object delete_contest(Site& site, const Caller& caller, const Fields& fields) {
  site.database->write([&](Connection& db) {
    const std::string id = organiser_access(db, caller, fields).contest.id;
    if (teams::have_submitted(db, id)) throw conflict(message("contest.has_submissions"));
    contests::remove(db, id);
    spdlog::info("contest={} deleted by user={}", id, caller.user->id);
  });
  return {{"deleted", true}};
}

json::object pin_problem(Site& site, const Caller& caller, const Fields& fields) {
  const Contest contest = organiser_access(site, caller, fields).contest;
  const ProblemVersion pinned = pinned_problem(site, contest, fields.line("problem")).first;
  if (pinned.hidden && !caller.manages(pinned.setter)) throw forbidden(message("refusal.not_yours"));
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
