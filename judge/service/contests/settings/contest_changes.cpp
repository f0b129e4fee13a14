#include "service/contests/settings/contest_changes.hpp"

#include <thread>

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "service/contests/contest_file.hpp"
#include "service/contests/contest_queries.hpp"
#include "service/contests/contest_timing.hpp"
#include "service/contests/settings/co_organisers.hpp"
#include "service/contests/settings/contest_problems.hpp"

namespace judge {
namespace {

json::object update_contest(Site& site, const Caller& caller, const Fields& fields,
                            const std::function<void(Connection&, const ContestAccess&, Contest&)>& change) {
  site.database->write([&](Connection& db) {
    const ContestAccess access = organiser_access(db, caller, fields);
    Contest contest = access.contest;
    change(db, access, contest);
    contests::update(db, contest);
    spdlog::info("contest={} now runs from {} to {}{}, by user={}", contest.id, iso_time(contest.starts_at),
                 iso_time(contest.ends_at()), contest.unfrozen_at ? " and is unfrozen" : "", caller.user->id);
  });
  // A change takes effect in the next millisecond, which may not have begun if the commit was quick.
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return show_contest(site, caller, fields);
}

// Sending the value that a setting has already is not a change.
void refuse_after_start(const Contest& contest, std::string_view key, bool differs) {
  if (differs && contest.has_started()) throw conflict(message("contest.fixed_at_start", key));
}

void change_scoring(const ContestChanges& changes, const Fields& fields, Contest& contest) {
  ContestRules& rules = contest.rules;
  refuse_after_start(contest, "scoring", changes.scoring.value_or(rules.scoring) != rules.scoring);
  rules.scoring = changes.scoring.value_or(rules.scoring);
  if (!fields.has("penalty")) return;
  if (rules.scoring != Scoring::icpc)
    throw BadInput(message("text.about", "penalty", message("contest.only_with", "scoring: icpc")));
  const std::optional<std::int64_t> minutes = penalty_minutes_in(fields.line("penalty"));
  if (!minutes) throw BadInput(message("field.bad", "penalty", message("contest.a_penalty")));
  rules.penalty_minutes = *minutes;
}

// As in a contest file, a code implies `entry: code`.
void change_entry(const ContestChanges& changes, Contest& contest) {
  const EntryRule entry = changes.entry.value_or(changes.code ? EntryRule::code : contest.entry);
  if (changes.code && entry != EntryRule::code)
    throw BadInput(message("text.about", "code", message("contest.only_with", "entry: code")));
  refuse_after_start(contest, "entry", entry != contest.entry);
  if (entry != contest.entry) contest.code = entry == EntryRule::code ? random_code() : "";
  contest.entry = entry;
  contest.code = changes.code.value_or(contest.code);
}

void change_team_size(Connection& db, std::int64_t size, Contest& contest) {
  for (const Team& team : teams::list(db, contest.id)) {
    if (std::ssize(team.members) > size)
      throw conflict(message("contest.team_over_size", team.name, team.members.size(), size));
  }
  contest.team_size = size;
  contest.has_team_limit = true;
}

// If `wanted` is empty, the contest keeps its problems.
void change_problems(Connection& db, const Contest& contest, std::vector<ProblemVersion> wanted,
                     std::optional<bool> fresh_tests) {
  const std::vector<ProblemVersion> pinned = contests::problems_of(db, contest.id);
  if (wanted.empty()) wanted = pinned;
  const bool was_fresh = contests::has_own_tests(db, contest.id);
  const bool is_fresh = fresh_tests.value_or(was_fresh);
  refuse_after_start(contest, "problems",
                     !std::ranges::equal(wanted, pinned, {}, &ProblemVersion::id, &ProblemVersion::id));
  refuse_after_start(contest, "fresh_tests", is_fresh != was_fresh);
  for (ProblemVersion& problem : wanted) problem.test_seed = is_fresh ? random_token() : "";
  contests::set_problems(db, contest.id, wanted);
  if (is_fresh == was_fresh) return;
  for (const ProblemVersion& problem : wanted) contests::set_test_seed(db, contest.id, problem);
}

void throw_field_faults(const Diagnostics& faults) {
  try {
    faults.throw_if_any();
  } catch (const BadInput& error) {
    throw with_field_names(error, contest_keys);
  }
}

void change_co_organisers(Connection& db, const Caller& caller, const Fields& fields,
                          const std::vector<PlacedName>& names) {
  const Contest contest = owner_access(db, caller, fields).contest;
  Diagnostics faults;
  const std::vector<User> users = co_organisers_named(db, contest, names, faults);
  throw_field_faults(faults);
  set_co_organisers(db, contest, users);
  spdlog::info("contest={} now has {} co-organisers, by user={}", contest.id, users.size(), caller.user->id);
}

}  // namespace

json::object change_contest(Site& site, const Caller& caller, const Fields& fields) {
  const Contest before = organiser_access(site, caller, fields).contest;
  Diagnostics faults;
  const ContestChanges changes = read_contest_changes(fields, faults);
  const std::vector<ProblemVersion> problems =
      problems_named(site, caller, changes.problems.value_or(std::vector<PlacedName>()), before, faults);
  throw_field_faults(faults);
  std::vector<Message> notices;
  json::object record = update_contest(
      site, caller, fields, [&](Connection& db, const ContestAccess& /*access*/, Contest& contest) {
        if (changes.organisers) change_co_organisers(db, caller, fields, *changes.organisers);
        contest.title = fields.maybe_line("title", longest_title).value_or(contest.title);
        contest.allow_explanations =
            fields.maybe_flag("allow_explanations").value_or(contest.allow_explanations);
        change_scoring(changes, fields, contest);
        change_entry(changes, contest);
        if (changes.team_size) change_team_size(db, *changes.team_size, contest);
        if (changes.problems || changes.fresh_tests)
          change_problems(db, contest, problems, changes.fresh_tests);
        if (changes.problems) notices = notices_on_problems(db, caller, contest);
        apply_timing(fields, contest);  // last, since it may start the contest
      });
  if (!notices.empty()) record["notices"] = json_of(notices, caller.locale);
  return record;
}

json::object end_contest(Site& site, const Caller& caller, const Fields& fields) {
  return update_contest(
      site, caller, fields, [](Connection& /*db*/, const ContestAccess& /*access*/, Contest& contest) {
        if (!contest.has_started())
          throw conflict(message("contest.not_started", local_time(contest.starts_at, contest.zone)))
              .lasting_until(contest.starts_at);
        if (contest.now < contest.ends_at()) retime(contest, contest.now + 1 - contest.starts_at, {});
      });
}

json::object unfreeze_contest(Site& site, const Caller& caller, const Fields& fields) {
  return update_contest(site, caller, fields,
                        [](Connection& /*db*/, const ContestAccess& access, Contest& contest) {
                          access.require_over();
                          contest.unfrozen_at = contest.unfrozen_at.value_or(contest.now);
                        });
}

}  // namespace judge
