#include "service/contests/registration.hpp"

#include "base/crypto/secrets.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "store/queue/jobs.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

// Looks up a join code or a team code, with a limit on the rate of wrong ones.
template <class Find>
auto look_up_code(Site& site, const Caller& caller, const Find& find) {
  const std::string key = "code " + std::to_string(caller.account());
  site.limiter.spend(key, site.settings().server.logins_per_minute);
  auto found = find();
  if (!found) throw forbidden(message("contest.wrong_code"));
  site.limiter.refund(key);
  return found;
}

void check_join_code(Site& site, const Caller& caller, const ContestAccess& access, const Fields& fields) {
  if (access.is_admitted()) return;
  if (access.contest.entry == EntryRule::roster || !fields.has("code")) access.require_admitted();
  look_up_code(site, caller,
               [&] { return same_secret(lower_case(fields.line("code")), lower_case(access.contest.code)); });
}

Team team_to_join(Connection& db, Site& site, const Caller& caller, const Contest& contest,
                  const Fields& fields) {
  Team team = look_up_code(site, caller, [&] {
                return teams::with_code(db, contest.id, lower_case(fields.line("team_code")));
              }).value();
  if (std::ssize(team.members) >= contest.team_size)
    throw conflict(message("contest.team_full", contest.team_size));
  return team;
}

// If a user enters late, their submissions to the contest's problems since the start count too. Otherwise
// they could test their solutions as practice before entering. So do those from before they were removed.
void add_entrant(Connection& db, const Contest& contest, const Team& team, Id user) {
  teams::add_member(db, team, user);
  const Millis deadline = ContestAccess::deadline_of(contest, team);
  submissions::give_to_team(db, contest.id, team.id, user, contest.starts_at, deadline);
  const Millis since = std::max(contest.starts_at, contest.created_at);
  for (const Id copy : submissions::copy_into(db, contest.id, team.id, user, since, deadline))
    jobs::add(db, JobKind::grade, copy, user);
}

void require_rankable(Connection& db, const Contest& contest, const User& user) {
  if (user.role != Role::contestant) throw conflict(message("contest.staff_unranked", user.name));
  if (is_co_organiser(db, contest.id, user.id))
    throw conflict(message("contest.organiser_unranked", user.name));
}

std::vector<Message> notices_on_joined_teams(Connection& db, const Contest& contest,
                                             const std::vector<Entrant>& entrants) {
  std::vector<Message> notices;
  for (const auto& [where, user, name] : entrants) {
    const std::optional<Team> team = name ? teams::named(db, contest.id, *name) : std::nullopt;
    if (team && !teams::has_member(db, team->id, user.id))
      notices.push_back(message("contest.joined_existing", user.name, team->name, join(team->members, ", ")));
  }
  return notices;
}

}  // namespace

json::object person_json(const std::string& login, const std::string& full_name) {
  return {{"login", login}, {"full_name", full_name}};
}

json::array people_json(const Team& team) {
  json::array people;
  for (std::size_t i = 0; i < team.members.size(); ++i)
    people.emplace_back(person_json(team.members[i], team.full_names.at(i)));
  return people;
}

json::object team_json(const Contest& contest, const Team& team) {
  return {{"id", std::to_string(team.id)},
          {"name", team.name},
          {"members", json_texts(team.members)},
          {"people", people_json(team)},
          {"team_code", contest.team_size > 1 && contest.entry != EntryRule::roster && !team.virtual_start
                            ? json::value(team.code)
                            : json::value()},
          {"extra_time", team.extra_time > 0
                             ? json::value(to_span_text(std::chrono::milliseconds(team.extra_time)))
                             : json::value()},
          {"ends_at", iso_time(ContestAccess::deadline_of(contest, team))},
          {"disqualified", team.disqualified}};
}

void check_team_name(Connection& db, const Contest& contest, const std::string& name,
                     std::optional<Id> own_team, Id user) {
  const std::optional<Team> team = teams::named(db, contest.id, name);
  const std::optional<User> same_name = users::named(db, name);
  if ((team && team->id != own_team) || (user != 0 && same_name && same_name->id != user))
    throw conflict(message("account.taken", name));
}

Team add_team_for(Connection& db, const Contest& contest, const User& user,
                  const std::optional<std::string>& name, const Team& terms) {
  std::string chosen = name.value_or(user.shown_name());
  if (teams::named(db, contest.id, chosen))
    chosen += " (" + user.name + ")";  // two people with the same name
  return teams::add(db, {0, contest.id, chosen, random_code(), {}, terms.extra_time, terms.disqualified});
}

void make_room_in(Connection& db, const Contest& contest, const Team& team) {
  const std::int64_t needed = std::ssize(team.members) + 1;
  if (needed <= contest.team_size) return;
  Contest stored = contests::with_id(db, contest.id).value();
  if (stored.has_team_limit) throw conflict(message("contest.no_room", team.name, stored.team_size));
  stored.team_size = std::max(stored.team_size, needed);
  contests::update(db, stored);
}

Team enrol(Connection& db, const Contest& contest, const User& user,
           const std::optional<std::string>& team_name) {
  require_rankable(db, contest, user);
  if (const std::optional<Team> already = teams::of_user(db, contest.id, user.id, false)) {
    if (team_name && folded(*team_name) != folded(already->name))
      throw conflict(message("contest.entered_already", user.name, already->name));
    return *already;
  }
  std::optional<Team> team = team_name ? teams::named(db, contest.id, *team_name) : std::nullopt;
  if (!team) team = add_team_for(db, contest, user, team_name);
  make_room_in(db, contest, *team);
  add_entrant(db, contest, *team, user.id);
  return teams::with_id(db, contest.id, team->id).value();
}

std::vector<Message> enrol_all(Connection& db, const Contest& contest, std::vector<Entrant> entrants) {
  std::vector<Message> notices = notices_on_joined_teams(db, contest, entrants);
  // Add teams first. Otherwise a team with the same name as an individual would be merged with that
  // individual.
  std::ranges::stable_partition(entrants, [](const Entrant& each) { return each.team.has_value(); });
  Diagnostics faults;
  for (const Entrant& entrant : entrants) {
    try {
      enrol(db, contest, entrant.user, entrant.team);
    } catch (const Refusal& refusal) {
      faults.add(entrant.where, refusal.diagnostics().front().what);
    }
  }
  faults.throw_if_any();
  if (const std::int64_t size = contests::with_id(db, contest.id).value().team_size; size > contest.team_size)
    notices.push_back(message("contest.team_size_grew", size));
  return notices;
}

bool counts_in(const Caller& caller, const ContestAccess& access) {
  return access.competing_team() ||
         (!access.team && access.can_rank(caller) && access.contest.now < access.contest.ends_at());
}

bool would_enter_alone(const Caller& caller, const ContestAccess& access) {
  return access.contest.team_size > 1 && counts_in(caller, access) && !access.competing_team();
}

std::optional<Id> team_for_submitting(Connection& db, const Caller& caller, const ContestAccess& access) {
  access.require_problems();
  if (access.team && access.team->disqualified && !access.contest.is_over())
    throw forbidden(message("contest.disqualified"));
  if (!counts_in(caller, access)) return std::nullopt;
  const std::optional<Team> team = access.competing_team();
  return team ? team->id : enrol(db, access.contest, caller.user.value(), {}).id;
}

json::object join_contest(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  return site.database->write([&](Connection& db) {
    const ContestAccess access = contest_access(db, caller, fields);
    const Contest& contest = access.contest;
    const std::optional<std::string> name = fields.maybe_line("team", longest_team_name);
    require_rankable(db, contest, *caller.user);
    if (access.team && fields.has("team_code") && lower_case(fields.line("team_code")) != access.team->code)
      throw conflict(message("contest.entered_already", caller.user->name, access.team->name));
    if (access.team) return team_json(contest, enrol(db, contest, *caller.user, name));
    if (contest.now >= contest.ends_at()) throw conflict(message("contest.over"));
    if (name && fields.has("team_code")) throw BadInput(message("usage.conflict", "team", "team_code"));
    if ((name || fields.has("team_code")) && contest.team_size == 1)
      throw BadInput(message("contest.no_teams"));
    // A team code is enough to enter, because the team's creator had the contest's code.
    if (!fields.has("team_code") || contest.entry == EntryRule::roster)
      check_join_code(site, caller, access, fields);
    if (name) check_team_name(db, contest, *name, {}, user);
    if (fields.has("team_code"))
      add_entrant(db, contest, team_to_join(db, site, caller, contest, fields), user);
    return team_json(contest, enrol(db, contest, *caller.user, name));
  });
}

json::object leave_contest(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  site.database->write([&](Connection& db) {
    const ContestAccess access = contest_access(db, caller, fields);
    if (!access.team) return;
    if (!access.may_leave()) throw conflict(message("contest.cannot_leave"));
    teams::remove_member(db, *access.team, user);
  });
  return {{"entered", false}};
}

json::object start_virtual(Site& site, const Caller& caller, const Fields& fields) {
  const Id user = caller.account();
  return site.database->write([&](Connection& db) {
    const ContestAccess access = contest_access(db, caller, fields);
    access.require_over();
    if (access.is_virtual()) return team_json(access.contest, access.virtual_team.value());
    if (access.virtual_team) throw conflict(message("contest.virtual_done"));
    check_join_code(site, caller, access, fields);
    if (has_reserved_problem(db, caller, access)) throw conflict(message("contest.kept_for_another"));
    Team team = teams::add(db, {0, access.contest.id, caller.user->shown_name(), "", access.contest.now});
    teams::add_member(db, team, user);
    team.members = {caller.user->name};
    team.full_names = {caller.user->full_name};
    return team_json(access.contest, team);
  });
}

}  // namespace judge
