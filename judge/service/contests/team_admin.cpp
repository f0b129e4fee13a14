#include "service/contests/team_admin.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/secrets.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "service/contests/contest_timing.hpp"
#include "service/contests/registration.hpp"
#include "store/tables/submissions.hpp"

namespace judge {
namespace {

Team team_named_in(Connection& db, const Contest& contest, const Fields& fields) {
  const std::optional<Team> team = teams::with_id(db, contest.id, fields.id("team"));
  if (!team) throw not_found();
  return *team;
}

bool team_matches(const Team& team, const std::string& search) {
  const std::string names = join({team.name, join(team.members, "\n"), join(team.full_names, "\n")}, "\n");
  return folded(names).find(folded(search)) != std::string::npos;
}

struct TeamMembership {
  User user;
  Team team;
};

TeamMembership member_named_in(Connection& db, const Contest& contest, const Fields& fields) {
  const std::optional<User> user = users::named(db, fields.line("member"));
  const std::optional<Team> team = user ? teams::of_user(db, contest.id, user->id, false) : std::nullopt;
  if (!team) throw not_found(message("contest.not_entered", abbreviated(fields.line("member"))));
  return {*user, *team};
}

}  // namespace

json::object list_teams(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const Contest contest = organiser_access(db, caller, fields).contest;
    json::array records;
    const std::optional<std::string> search = fields.maybe_line("q");
    for (const Team& team : teams::list(db, contest.id)) {
      if (!search || team_matches(team, *search)) records.emplace_back(team_json(contest, team));
    }
    return json::object{{"teams", std::move(records)}};
  });
}

json::object add_team(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const ContestAccess access = organiser_access(db, caller, fields);
    access.require_not_over();
    const std::optional<std::string> name = fields.maybe_line("name", longest_team_name);
    std::map<Id, Team> entered;
    for (const std::string& member : fields.names("members")) {
      const std::optional<User> user = users::named(db, member);
      if (!user) throw BadInput(message("account.unknown", abbreviated(member)));
      const Team team = enrol(db, access.contest, *user, name);
      entered[team.id] = team;
    }
    const Contest contest = contests::with_id(db, access.contest.id).value();  // its team size may have grown
    json::array records;
    for (const auto& [id, team] : entered) records.emplace_back(team_json(contest, team));
    return json::object{{"teams", std::move(records)}};
  });
}

json::object change_team(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const ContestAccess access = organiser_access(db, caller, fields);
    const Contest& contest = access.contest;
    Team team = team_named_in(db, contest, fields);
    if (fields.has("name") && fields.line("name") != team.name) {
      team.name = fields.line("name", longest_team_name);
      check_team_name(db, contest, team.name, team.id, 0);
    }
    if (fields.has("extra_time")) {
      access.require_not_over();
      // Extra time that has already been used cannot be removed.
      const Millis used = std::min(contest.now + 1 - contest.ends_at(), team.extra_time);
      team.extra_time = std::max(used, milliseconds_in(fields.duration("extra_time", {}, longest_contest)));
    }
    // A disqualified team's extra time does not keep the contest open. Reinstating the team must not reopen
    // it.
    if (contest.is_over())
      team.extra_time =
          std::min(team.extra_time, contest.unfrozen_at.value_or(contest.now) - contest.ends_at());
    team.disqualified = fields.maybe_flag("disqualified").value_or(team.disqualified);
    teams::update(db, team);
    spdlog::info("contest={} team={} has {} ms extra{}, by user={}", contest.id, team.id, team.extra_time,
                 team.disqualified ? " and is disqualified" : "", caller.user->id);
    return team_json(contest, team);
  });
}

json::object remove_team(Site& site, const Caller& caller, const Fields& fields) {
  site.database->write([&](Connection& db) {
    const Team team = team_named_in(db, organiser_access(db, caller, fields).contest, fields);
    if (teams::have_submitted(db, team.contest, team.id))
      throw conflict(message("contest.team_has_submitted"));
    teams::remove(db, team);
  });
  return {{"removed", true}};
}

json::object move_member(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const Contest contest = organiser_access(db, caller, fields).contest;
    const auto [user, from] = member_named_in(db, contest, fields);
    const std::optional<std::string> name = fields.maybe_line("team", longest_team_name);
    std::optional<Team> to = name ? teams::named(db, contest.id, *name) : std::nullopt;
    if (to ? to->id == from.id : !name && from.members.size() == 1) return team_json(contest, from);
    teams::remove_member(db, from, user.id);
    // A new team keeps the member's deadline, and does not undo a disqualification.
    if (!to) to = add_team_for(db, contest, user, name, from);
    make_room_in(db, contest, *to);
    teams::add_member(db, *to, user.id);
    submissions::give_to_team(db, contest.id, to->id, user.id, contest.starts_at,
                              ContestAccess::deadline_of(contest, *to));
    spdlog::info("contest={} user={} moved from team={} to team={}, by user={}", contest.id, user.id, from.id,
                 to->id, caller.user->id);
    return team_json(contests::with_id(db, contest.id).value(),
                     teams::with_id(db, contest.id, to->id).value());
  });
}

json::object remove_member(Site& site, const Caller& caller, const Fields& fields) {
  site.database->write([&](Connection& db) {
    const Contest contest = organiser_access(db, caller, fields).contest;
    TeamMembership member = member_named_in(db, contest, fields);
    member.team.code = random_code();  // they know the old one
    teams::update(db, member.team);
    teams::remove_member(db, member.team, member.user.id);
    spdlog::info("contest={} user={} removed from team={}, by user={}", contest.id, member.user.id,
                 member.team.id, caller.user->id);
  });
  return {{"removed", true}};
}

}  // namespace judge
