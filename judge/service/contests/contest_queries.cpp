#include "service/contests/contest_queries.hpp"

#include "base/crypto/hash.hpp"
#include "service/contests/registration.hpp"
#include "service/contests/settings/co_organisers.hpp"
#include "service/standings/standings_queries.hpp"
#include "store/tables/clarifications.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

std::string span_text(Millis length) { return to_span_text(std::chrono::milliseconds(length)); }

// A team sees its own results even during the freeze. "first" is left out, since it would reveal the results
// of others.
json::value own_result(const StandingsView& view, std::optional<std::size_t> position, std::size_t problem) {
  if (!position) return nullptr;
  const std::uint32_t team = view.standings.ranking[*position].team;
  const TeamCell& cell = view.standings.scoreboard.cell(team, problem);
  json::object record{{"solved", cell.solved()}, {"judged", cell.judged}, {"pending", cell.pending}};
  if (view.log.rules.scoring == Scoring::ioi)
    record["score"] = json_number(view.standings.scoreboard.score(team, problem));
  return record;
}

json::array contest_problems_json(Site& site, const Caller& caller, const ContestAccess& access) {
  const std::shared_ptr<const ContestSnapshot> snapshot = site.standings_cache.of(access.contest);
  const std::optional<Team>& own = access.is_virtual() || !access.team ? access.virtual_team : access.team;
  const auto view = own && own->virtual_start
                        ? site.standings_cache.replayed(*snapshot, *own, access.contest.now)
                        : snapshot->jury_view;
  const std::optional<std::size_t> position = view->position_of(own);
  json::array records;
  site.database->read([&](Connection& db) {
    const bool shows_upsolving = caller.id() && access.contest.is_over() && !access.is_virtual();
    auto progress = shows_upsolving ? submissions::progress_of(db, *caller.id())
                                    : std::map<std::string, ProblemProgress>();
    for (const ContestProblem& problem : snapshot->problems) {
      const ProblemVersion& problem_version = problem.problem_version;
      json::object record{
          {"label", problem.label},
          {"id", problem_version.id},
          {"title", problem.title(caller.locale)},
          {"unavailable", problem.loaded == nullptr},
          {"time_limit_ms",
           problem.loaded ? json::value(milliseconds_in(problem.spec().limits.time)) : json::value()},
          {"memory_limit_kib",
           problem.loaded ? json::value(problem.spec().limits.memory.kib()) : json::value()},
          {"version", problem_version.version},
          {"result", own_result(*view, position, records.size())},
          {"ever_solved", progress[problem_version.id].solved}};
      if (access.is_organiser) {
        const ProblemVersion newest = problems::newest(db, problem_version.id).value();
        record.insert(
            {{"hidden", newest.hidden},
             {"may_pin", may_assign(caller, problem_version)},
             {"newer_version",
              newest.version > problem_version.version ? json::value(newest.version) : json::value()}});
      }
      records.emplace_back(std::move(record));
    }
  });
  return records;
}

// The next deadline that matters to this caller.
json::value countdown_json(const ContestAccess& access) {
  const Contest& contest = access.contest;
  const std::optional<Team>& own = access.is_virtual() ? access.virtual_team : access.team;
  const Millis deadline = own ? ContestAccess::deadline_of(contest, *own) : contest.ends_at();
  if (!contest.has_started()) return json::object{{"kind", "start"}, {"due_at", iso_time(contest.starts_at)}};
  if (contest.now < deadline) return json::object{{"kind", "end"}, {"due_at", iso_time(deadline)}};
  if (!contest.is_over()) return json::object{{"kind", "extra"}, {"due_at", iso_time(contest.over_at)}};
  return nullptr;
}

std::string_view status_of(const Contest& contest) {
  return contest.is_over() ? "over" : contest.has_started() ? "running" : "upcoming";
}

// A contest's settings and state, without its problems.
json::object contest_json(const ContestAccess& access) {
  const Contest& contest = access.contest;
  const ContestRules& rules = contest.rules;
  json::object record{
      {"id", contest.id},
      {"title", contest.title},
      {"status", status_of(contest)},
      {"frozen", contest.is_frozen()},
      {"scoring", name_of(rules.scoring)},
      {"penalty_minutes",
       rules.scoring == Scoring::icpc ? json::value(rules.penalty_minutes) : json::value()},
      {"entry", name_of(contest.entry)},
      {"team_size", contest.team_size},
      {"for_teams", contest.team_size > 1},
      {"allow_explanations", contest.allow_explanations},
      {"starts_at", iso_time(contest.starts_at)},
      {"ends_at", iso_time(contest.ends_at())},
      {"over_at", iso_time(contest.over_at)},
      {"freezes_at",
       rules.freeze > 0 ? json::value(iso_time(contest.ends_at() - rules.freeze)) : json::value()},
      {"start", local_time(contest.starts_at, contest.zone)},
      {"end", local_time(contest.ends_at(), contest.zone)},
      {"duration", span_text(rules.duration)},
      {"freeze", rules.freeze > 0 ? json::value(span_text(rules.freeze)) : json::value()},
      {"entered", access.team.has_value()},
      {"may_manage", access.is_organiser},
      {"countdown", countdown_json(access)}};
  if (access.is_organiser && contest.entry == EntryRule::code) record["code"] = contest.code;
  return record;
}

// Returns the problem and its label. Throws Refusal.
std::pair<LoadedVersion, std::string> readable_problem(Site& site, const Caller& caller,
                                                       const Fields& fields) {
  const ContestAccess access = contest_access(site, caller, fields);
  access.require_problems();
  const auto pinned = pinned_problem(site, access.contest, fields.line("problem"));
  if (site.database->read(is_reserved_by_other_contest, caller, access, pinned.first))
    throw forbidden(message("contest.kept_for_another"));
  return {{pinned.first, site.problem_cache.open(pinned.first)}, pinned.second};
}

// Changes when the settings, the caller's team, a problem or its pinned version changes.
std::string settings_digest(Site& site, const ContestAccess& access) {
  std::string text = json_line(contest_json(access));
  if (access.team) text += json_line(team_json(access.contest, *access.team));
  if (access.may_see_problems()) {
    const std::shared_ptr<const ContestSnapshot> snapshot = site.standings_cache.of(access.contest);
    for (const ContestProblem& problem : snapshot->problems)
      text += problem.problem_version.id + " " + std::to_string(problem.problem_version.version);
  }
  return content_hash(text).substr(0, 16);
}

}  // namespace

ProblemVersion requested_version(Site& site, const Caller& caller, const Fields& fields) {
  if (!fields.has("contest")) return find_problem(site, caller, fields.line("problem")).problem_version;
  const ContestAccess access = contest_access(site, caller, fields);
  access.require_problems();
  return pinned_problem(site, access.contest, fields.line("problem")).first;
}

LoadedVersion requested_problem(Site& site, const Caller& caller, const Fields& fields) {
  return fields.has("contest") ? readable_problem(site, caller, fields).first
                               : find_problem(site, caller, fields.line("problem"));
}

json::object list_contests(Site& site, const Caller& caller, const Fields& /*fields*/) {
  json::array records;
  site.database->read([&](Connection& db) {
    for (const Contest& contest : contests::list(db, 500))
      records.emplace_back(contest_json(contest_access(db, caller, contest)));
  });
  return {{"contests", std::move(records)}};
}

json::object show_contest(Site& site, const Caller& caller, const Fields& fields) {
  const ContestAccess access = contest_access(site, caller, fields);
  const Contest& contest = access.contest;
  json::object record = contest_json(access);
  const auto own = [&](const std::optional<Team>& team) {
    return team ? json::value(team_json(contest, *team)) : json::value();
  };
  const bool may_compete = caller.id() && access.can_rank(caller);
  record.insert({{"team", own(access.team)},
                 {"virtual_team", own(access.virtual_team)},
                 {"virtual_running", access.is_virtual()},
                 {"admitted", access.is_admitted()},
                 {"may_join", may_compete && !access.team && contest.entry != EntryRule::roster &&
                                  contest.now < contest.ends_at()},
                 {"may_leave", access.may_leave()},
                 {"may_start_virtual", caller.id() && contest.is_over() && !access.virtual_team &&
                                           (access.is_admitted() || contest.entry == EntryRule::code) &&
                                           !site.database->read(has_reserved_problem, caller, access)},
                 {"may_reveal", may_reveal(access)},
                 {"fresh_tests", site.database->read(contests::has_own_tests, contest.id)}});
  if (access.is_organiser) {
    record.insert({{"organisers", site.database->read(co_organisers_json, contest)},
                   {"is_owner", caller.manages(contest.organiser)},
                   {"has_team_limit", contest.has_team_limit}});
  }
  record["problems"] =
      access.may_see_problems() ? contest_problems_json(site, caller, access) : json::array();
  return record;
}

json::object show_contest_problem(Site& site, const Caller& caller, const Fields& fields) {
  const auto [found, label] = readable_problem(site, caller, fields);
  json::object record = problem_json(site, caller, found);
  record["label"] = label;
  return record;
}

json::object contest_live_state(Site& site, const Caller& caller, const Fields& fields) {
  const ContestAccess access = contest_access(site, caller, fields);
  std::vector<Clarification> visible;
  if (access.is_admitted())
    visible = site.database->read(clarifications::list, access.contest.id, caller.id(), access.is_organiser);
  Millis last_answer = 0;
  for (const Clarification& each : visible) last_answer = std::max(last_answer, each.answered_at.value_or(0));
  return {{"status", status_of(access.contest)},
          {"frozen", access.contest.is_frozen()},
          {"countdown", countdown_json(access)},
          {"standings",
           access.may_see_problems() ? json::value(view_for(site, access, fields)->digest) : json::value()},
          {"clarifications", visible.size()},
          {"unanswered", std::ranges::count(visible, std::optional<Millis>(), &Clarification::answered_at)},
          {"answered_at", last_answer > 0 ? json::value(iso_time(last_answer)) : json::value()},
          {"contest", settings_digest(site, access)}};
}

}  // namespace judge
