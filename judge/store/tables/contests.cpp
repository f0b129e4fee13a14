#include "store/tables/contests.hpp"

#include <algorithm>

namespace judge::contests {
namespace {

const std::string last_deadline =
    "c.starts_at + c.duration_ms + coalesce((SELECT max(extra_ms) FROM teams WHERE contest_id = c.id AND "
    "disqualified = 0), 0)";

// Whether the contest c is running, either for everyone or as a virtual contest of the user $2.
const std::string is_running =
    "(c.starts_at <= now_ms() AND (now_ms() < " + last_deadline +
    " OR EXISTS (SELECT 1 FROM team_members m JOIN teams t ON t.id = m.team_id WHERE m.contest_id = c.id "
    "AND m.user_id = $2 AND now_ms() < t.virtual_start + c.duration_ms)))";

const std::string select_contests =
    "SELECT c.id, c.title, c.organiser_id, c.starts_at, c.zone, c.scoring, c.duration_ms, c.freeze_ms, "
    "c.penalty_minutes, c.entry, c.code, c.team_size, c.allow_explanations, c.unfrozen_at, "
    "c.has_team_limit, c.created_at, c.revision, " +
    last_deadline + ", now_ms() FROM contests c ";

// The problems of the contests that are running for the user $2, and the hidden ones of those still to come.
// Contests that the user co-organises are left out.
std::string select_problems_in_use() {
  return "SELECT cp.problem_id FROM contests c JOIN contest_problems cp ON cp.contest_id = c.id WHERE (" +
         is_running +
         " OR (now_ms() < c.starts_at AND EXISTS (SELECT 1 FROM problems p WHERE p.id = cp.problem_id AND " +
         problems::is_hidden_sql() +
         "))) AND NOT EXISTS (SELECT 1 FROM staff_roles WHERE contest_id = c.id AND user_id = $2)";
}

template <class Choice>
Choice choice_in(Row& row, const auto& names) {
  return static_cast<Choice>(std::ranges::find(names, row.text()) - names.begin());
}

Contest contest_in(Row& row) {
  return {row.text(),
          row.text(),
          row.maybe_integer(),
          row.integer(),
          row.text(),
          {choice_in<Scoring>(row, scoring_names), row.integer(), row.integer(), row.integer()},
          choice_in<EntryRule>(row, entry_rule_names),
          row.text(),
          row.integer(),
          row.flag(),
          row.maybe_integer(),
          row.flag(),
          row.integer(),
          row.integer(),
          row.integer(),
          row.integer()};
}

std::vector<Bound> columns_of(const Contest& contest) {
  return {contest.id,
          contest.title,
          contest.organiser,
          contest.starts_at,
          contest.zone,
          name_of(contest.rules.scoring),
          contest.rules.duration,
          contest.rules.freeze,
          contest.rules.penalty_minutes,
          name_of(contest.entry),
          contest.code,
          contest.team_size,
          contest.allow_explanations,
          contest.unfrozen_at,
          contest.has_team_limit};
}

// A rejudge grades on the pinned versions, so it cannot continue once one of them is gone.
void discard_open_rejudges(Connection& db, std::string_view id) {
  db.run(
      "DELETE FROM jobs WHERE kind = 'rejudge' AND subject_id IN (SELECT i.id FROM rejudge_items i JOIN "
      "rejudges j ON j.id = i.rejudge_id WHERE j.contest_id = $1)",
      {id});
  db.run("UPDATE rejudges SET state = 'discarded' WHERE contest_id = $1 AND state = 'open'", {id});
}

void remove_problem(Connection& db, std::string_view id, std::string_view problem) {
  discard_open_rejudges(db, id);
  const std::string where = " WHERE contest_id = $1 AND problem_id = $2";
  db.run("UPDATE submissions SET contest_id = NULL, team_id = NULL" + where, {id, problem});
  db.run("UPDATE clarifications SET problem_id = NULL" + where, {id, problem});
  db.run("DELETE FROM contest_problems" + where, {id, problem});
}

}  // namespace

void lock(Connection& db, const std::string& id) { db.lock("contest " + id); }

void add(Connection& db, const Contest& contest, const std::vector<ProblemVersion>& problems) {
  db.run(
      "INSERT INTO contests VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, now_ms(), "
      "0, $15)",
      columns_of(contest));
  set_problems(db, contest.id, problems);
}

std::optional<Contest> with_id(Connection& db, std::string_view id) {
  return db.first(select_contests + "WHERE c.id = $1", {id}, contest_in);
}

std::vector<Contest> list(Connection& db, std::int64_t most) {
  return db.all(select_contests + "ORDER BY c.starts_at DESC, c.id LIMIT $1", {most}, contest_in);
}

void update(Connection& db, const Contest& contest) {
  db.run(
      "UPDATE contests SET title = $2, organiser_id = $3, starts_at = $4, zone = $5, scoring = $6, "
      "duration_ms = $7, freeze_ms = $8, penalty_minutes = $9, entry = $10, code = $11, team_size = $12, "
      "allow_explanations = $13, unfrozen_at = $14, has_team_limit = $15, revision = revision + 1 WHERE id = "
      "$1",
      columns_of(contest));
}

void bump_revision(Connection& db, std::string_view id) {
  db.run("UPDATE contests SET revision = revision + 1 WHERE id = $1", {id});
}

void remove(Connection& db, std::string_view id) {
  db.run("UPDATE submissions SET contest_id = NULL, team_id = NULL WHERE contest_id = $1", {id});
  discard_open_rejudges(db, id);
  db.run("UPDATE rejudges SET contest_id = NULL WHERE contest_id = $1", {id});
  for (const std::string table :
       {"clarifications", "team_members", "teams", "contest_problems", "staff_roles"})
    db.run("DELETE FROM " + table + " WHERE contest_id = $1", {id});
  db.run("DELETE FROM contests WHERE id = $1", {id});
}

std::vector<ProblemVersion> problems_of(Connection& db, std::string_view id) {
  return db.all("SELECT version_id FROM contest_problems WHERE contest_id = $1 ORDER BY place", {id},
                [&](Row& row) { return problems::with_version(db, row.integer()); });
}

void set_problems(Connection& db, std::string_view id, const std::vector<ProblemVersion>& problems) {
  for (const ProblemVersion& earlier : problems_of(db, id)) {
    if (std::ranges::count(problems, earlier.id, &ProblemVersion::id) == 0)
      remove_problem(db, id, earlier.id);
  }
  for (std::int64_t place = 0; const ProblemVersion& problem : problems) {
    db.run(
        "INSERT INTO contest_problems VALUES ($1, $2, $3, $4, $5) "
        "ON CONFLICT (contest_id, problem_id) DO UPDATE SET place = $3",
        {id, problem.id, place++, problem.version_id, problem.test_seed});
  }
  bump_revision(db, id);
}

void set_test_seed(Connection& db, std::string_view id, const ProblemVersion& problem) {
  db.run("UPDATE contest_problems SET test_seed = $3 WHERE contest_id = $1 AND problem_id = $2",
         {id, problem.id, problem.test_seed});
}

std::vector<Id> pin(Connection& db, std::string_view id, const ProblemVersion& problem) {
  db.run("UPDATE contest_problems SET version_id = $3 WHERE contest_id = $1 AND problem_id = $2",
         {id, problem.id, problem.version_id});
  bump_revision(db, id);
  return db.all("SELECT id FROM submissions WHERE contest_id = $1 AND problem_id = $2 ORDER BY id",
                {id, problem.id}, &Row::integer);
}

std::vector<LoggedSubmission> log_of(Connection& db, std::string_view id, std::optional<Id> virtual_team) {
  const std::string select =
      "SELECT s.id, s.team_id, s.problem_id, s.language, s.received_at, r.id, r.verdict, r.judged_at, "
      "r.time_ms, r.points FROM submissions s JOIN teams t ON t.id = s.team_id "
      "JOIN contest_problems p ON p.contest_id = s.contest_id AND p.problem_id = s.problem_id "
      "LEFT JOIN results r ON r.id = s.result_id AND r.version_id = p.version_id "
      "WHERE s.contest_id = $1 AND ";
  return db.all(
      select + (virtual_team ? "s.team_id = $2" : "t.virtual_start IS NULL AND t.disqualified = 0") +
          " ORDER BY s.received_at, s.id",
      {id, virtual_team}, [](Row& row) {
        return LoggedSubmission{row.integer(), row.integer(), row.text(),    row.text(),    row.integer(),
                                row.integer(), row.text(),    row.integer(), row.integer(), row.text()};
      });
}

std::vector<Contest> with_problem(Connection& db, std::string_view problem) {
  return db.all(
      select_contests +
          "JOIN contest_problems p ON p.contest_id = c.id WHERE p.problem_id = $1 ORDER BY c.starts_at",
      {problem}, contest_in);
}

std::vector<Contest> entered_by(Connection& db, Id user) {
  return db.all(select_contests +
                    "JOIN team_members m ON m.contest_id = c.id WHERE m.user_id = $1 AND now_ms() < " +
                    last_deadline,
                {user}, contest_in);
}

std::vector<Contest> running_with(Connection& db, std::string_view problem, std::optional<Id> user) {
  return db.all(select_contests +
                    "JOIN contest_problems p ON p.contest_id = c.id WHERE p.problem_id = $1 AND " +
                    is_running + " ORDER BY c.id",
                {problem, user}, contest_in);
}

std::set<std::string> withheld_problems(Connection& db, std::optional<Id> user,
                                        std::optional<std::string_view> problem) {
  const std::vector<std::string> found = db.all(
      select_problems_in_use() + " AND c.allow_explanations = 0" + (problem ? " AND cp.problem_id = $1" : ""),
      {problem, user}, &Row::text);
  return {found.begin(), found.end()};
}

bool has_in_use(Connection& db, std::optional<Id> user, std::string_view problem) {
  return db.has_row(select_problems_in_use() + " AND cp.problem_id = $1 LIMIT 1", {problem, user});
}

bool has_own_tests(Connection& db, std::string_view id) {
  return db.has_row("SELECT 1 FROM contest_problems WHERE contest_id = $1 AND test_seed <> ''", {id});
}

std::vector<std::string> competed_problems(Connection& db, Id user) {
  return db.all(competed_problems_sql("$1"), {user}, &Row::text);
}

std::string competed_problems_sql(std::string_view user) {
  return "SELECT cp.problem_id FROM contests c JOIN contest_problems cp ON cp.contest_id = c.id "
         "JOIN team_members m ON m.contest_id = c.id WHERE m.is_virtual = 0 AND m.user_id = " +
         std::string(user) + " AND c.starts_at <= now_ms() AND now_ms() < " + last_deadline;
}

const std::string& last_deadline_sql() { return last_deadline; }

}  // namespace judge::contests
