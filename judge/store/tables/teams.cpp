#include "store/tables/teams.hpp"

#include "base/text/unicode.hpp"
#include "store/tables/contests.hpp"

namespace judge::teams {
namespace {

// `condition` refers to the team as t, and its parameters start at $2.
std::vector<Team> teams_where(Connection& db, const std::string& condition,
                              const std::vector<Bound>& parameters) {
  std::vector<Team> found;
  for (Row& row : db.run(
           "SELECT t.id, t.contest_id, t.name, t.code, t.virtual_start, t.extra_ms, t.disqualified, u.name, "
           "u.full_name "
           "FROM teams t JOIN team_members m ON m.team_id = t.id JOIN users u ON u.id = m.user_id "
           "WHERE t.contest_id = $1 AND " +
               condition + " ORDER BY t.name_key, t.id, u.name_key",
           parameters)) {
    Team team{row.integer(),       row.text(),    row.text(), row.text(),
              row.maybe_integer(), row.integer(), row.flag()};
    if (found.empty() || found.back().id != team.id) found.push_back(std::move(team));
    found.back().members.push_back(row.text());
    found.back().full_names.push_back(row.text());
  }
  return found;
}

std::optional<Team> team_where(Connection& db, const std::string& condition,
                               const std::vector<Bound>& parameters) {
  std::vector<Team> found = teams_where(db, condition, parameters);
  return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
}

}  // namespace

Team add(Connection& db, Team team) {
  team.id = db.insert(
      "INSERT INTO teams (contest_id, name, name_key, code, virtual_start, extra_ms, disqualified) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {team.contest, team.name, folded(team.name), team.code, team.virtual_start, team.extra_time,
       team.disqualified});
  return team;
}

void add_member(Connection& db, const Team& team, Id user) {
  db.run("INSERT INTO team_members VALUES ($1, $2, $3, $4)",
         {team.contest, user, team.virtual_start.has_value(), team.id});
  contests::bump_revision(db, team.contest);
}

void remove_member(Connection& db, const Team& team, Id user) {
  db.run("UPDATE submissions SET team_id = NULL WHERE team_id = $1 AND user_id = $2", {team.id, user});
  if (team.members.size() == 1) return remove(db, team);
  db.run("DELETE FROM team_members WHERE team_id = $1 AND user_id = $2", {team.id, user});
  contests::bump_revision(db, team.contest);
}

void update(Connection& db, const Team& team) {
  db.run(
      "UPDATE teams SET name = $2, name_key = $3, extra_ms = $4, disqualified = $5, code = $6 WHERE id = $1",
      {team.id, team.name, folded(team.name), team.extra_time, team.disqualified, team.code});
  contests::bump_revision(db, team.contest);
}

void remove(Connection& db, const Team& team) {
  db.run("DELETE FROM team_members WHERE team_id = $1", {team.id});
  db.run("DELETE FROM teams WHERE id = $1", {team.id});
  contests::bump_revision(db, team.contest);
}

std::vector<Team> list(Connection& db, std::string_view contest) {
  return teams_where(db, "t.virtual_start IS NULL", {contest});
}

std::optional<Team> with_id(Connection& db, std::string_view contest, Id id) {
  return team_where(db, "t.virtual_start IS NULL AND t.id = $2", {contest, id});
}

std::optional<Team> named(Connection& db, std::string_view contest, std::string_view name) {
  return team_where(db, "t.virtual_start IS NULL AND t.name_key = $2", {contest, folded(name)});
}

std::optional<Team> with_code(Connection& db, std::string_view contest, std::string_view code) {
  return team_where(db, "t.virtual_start IS NULL AND t.code = $2", {contest, code});
}

std::optional<Team> of_user(Connection& db, std::string_view contest, Id user, bool is_virtual) {
  return team_where(
      db,
      "t.id = (SELECT team_id FROM team_members WHERE contest_id = $1 AND user_id = $2 AND is_virtual = $3)",
      {contest, user, is_virtual});
}

bool has_member(Connection& db, Id team, Id user) {
  return db.has_row("SELECT 1 FROM team_members WHERE team_id = $1 AND user_id = $2", {team, user});
}

bool have_submitted(Connection& db, std::string_view contest, std::optional<Id> team) {
  return db.has_row(
      "SELECT 1 FROM submissions WHERE contest_id = $1 AND team_id = coalesce($2, team_id) LIMIT 1",
      {contest, team});
}

}  // namespace judge::teams
