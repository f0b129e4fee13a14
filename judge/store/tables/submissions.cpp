#include "store/tables/submissions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "store/queue/jobs.hpp"
#include "store/tables/blobs.hpp"
#include "store/tables/contests.hpp"
#include "store/tables/users.hpp"

namespace judge::submissions {
namespace {

constexpr const char* organiser = "(SELECT organiser_id FROM contests WHERE id = s.contest_id)";

// PostgreSQL plans a list again for each filter's values, and every join multiplies the plans to compare. So
// the columns that no filter uses come from subqueries.
std::string select_submissions() {
  const std::string from_contest_problem =
      " FROM contest_problems WHERE contest_id = s.contest_id AND problem_id = s.problem_id)";
  return "SELECT s.id, s.user_id, (SELECT name FROM user_names WHERE id = s.user_id), s.problem_id, "
         "p.setter_id, s.filename, s.language, s.source_hash, s.received_at, "
         "EXISTS (SELECT 1 FROM jobs WHERE kind = 'grade' AND subject_id = s.id AND " +
         std::string(jobs::is_leased) + "), " + result_columns("r", "v") + ", s.contest_id, s.team_id, " +
         organiser + ", (SELECT version_id" + from_contest_problem + ", (SELECT place" +
         from_contest_problem +
         ", (SELECT 1 - disqualified FROM teams WHERE id = s.team_id) "
         "FROM submissions s JOIN problems p ON p.id = s.problem_id "
         "LEFT JOIN results r ON r.id = s.result_id LEFT JOIN versions v ON v.id = r.version_id ";
}

// The one rule for who may see a submission. `user` is the parameter that holds the reader's id.
std::string and_visible_to(const std::optional<SubmissionReader>& reader, std::string_view user) {
  if (!reader) return "";
  std::string rule =
      "s.user_id = @ OR EXISTS (SELECT 1 FROM team_members WHERE team_id = s.team_id AND user_id = @)";
  if (reader->is_setter) rule += fmt::format(" OR p.setter_id = @ OR {} = @", organiser);
  if (reader->is_co_organiser)
    rule +=
        " OR (s.contest_id IN (SELECT contest_id FROM staff_roles WHERE user_id = @) AND s.problem_id NOT IN "
        "(" +
        contests::competed_problems_sql("@") + "))";
  return " AND (" + replace_all(rule, "@", user) + ")";
}

// The name of the SubmissionKind of the submission s. Its team was decided when it was received, so one with
// no team is late even if the contest has been extended since.
std::string kind_sql() {
  return R"(CASE WHEN s.contest_id IS NULL THEN 'practice'
WHEN s.team_id IS NOT NULL THEN (SELECT CASE WHEN virtual_start IS NOT NULL THEN 'virtual'
  WHEN disqualified = 1 THEN 'disqualified' ELSE 'counted' END FROM teams WHERE id = s.team_id)
WHEN EXISTS (SELECT 1 FROM staff WHERE id = s.user_id)
  OR EXISTS (SELECT 1 FROM staff_roles WHERE contest_id = s.contest_id AND user_id = s.user_id) THEN 'unranked'
ELSE (SELECT CASE WHEN s.received_at >= )" +
         contests::last_deadline_sql() + R"( THEN 'upsolved'
  WHEN s.received_at >= c.starts_at + c.duration_ms OR (s.received_at >= c.starts_at AND EXISTS (SELECT 1 FROM
    team_members WHERE contest_id = c.id AND user_id = s.user_id AND is_virtual = 0)) THEN 'late'
  ELSE 'unranked' END FROM contests c WHERE c.id = s.contest_id) END)";
}

// The search text is $9 in lower case, and $10 folded.
std::string and_matches_search(bool includes_teams) {
  return " AND (s.user_id IN (SELECT u.id FROM users u WHERE " + users::matches_sql("$9") + ")" +
         (includes_teams
              ? " OR s.team_id IN (SELECT id FROM teams WHERE contest_id = $7 AND instr(name_key, $10) > 0))"
              : ")");
}

std::optional<Id> id_of(const std::optional<SubmissionReader>& reader) {
  return reader ? std::optional(reader->user) : std::nullopt;
}

bool is_adoptable(const StoredSubmission& submission, const StoredResult& offered) {
  return submission.contest ? submission.pinned_version == offered.version_id
                            : submission.result.version <= offered.version;
}

std::string select_results() {
  return "SELECT " + result_columns("r", "v") + " FROM results r JOIN versions v ON v.id = r.version_id ";
}

StoredSubmission submission_in(Row& row) {
  return {row.integer(),  row.integer(),    row.text(),          row.text(),          row.maybe_integer(),
          row.text(),     row.text(),       row.text(),          row.integer(),       row.flag(),
          result_in(row), row.maybe_text(), row.maybe_integer(), row.maybe_integer(), row.maybe_integer(),
          row.integer(),  row.flag()};
}

}  // namespace

std::string result_columns(const std::string& results, const std::string& versions) {
  return fmt::format(
      "{0}.id, {0}.submission_id, {0}.version_id, {1}.number, {0}.verdict, {0}.score, {0}.time_ms, "
      "{0}.memory_kib, {0}.judged_at",
      results, versions);
}

StoredResult result_in(Row& row) {
  return {row.integer(),          row.integer(), row.integer(), row.integer(), row.text(),
          Decimal{row.integer()}, row.integer(), row.integer(), row.integer()};
}

Id add(Connection& db, const StoredSubmission& submission, std::string_view source,
       const std::optional<std::string>& idempotency_key) {
  if (submission.team) contests::bump_revision(db, submission.contest.value());
  return db.insert(
      "INSERT INTO submissions (user_id, problem_id, filename, language, source_hash, idempotency_key, "
      "received_at, contest_id, team_id) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
      {submission.user, submission.problem, submission.filename, submission.language, put_blob(db, source),
       idempotency_key, submission.received_at, submission.contest, submission.team});
}

// A submission that counted in several other contests has a row for each of them, but is copied only once.
std::vector<Id> copy_into(Connection& db, const std::string& contest, Id team, Id user, Millis from,
                          Millis until) {
  std::vector<Id> copies = db.all(
      "INSERT INTO submissions (user_id, problem_id, filename, language, source_hash, received_at, "
      "contest_id, "
      "team_id) SELECT $3, s.problem_id, min(s.filename), s.language, s.source_hash, s.received_at, $1, $2 "
      "FROM submissions s JOIN contest_problems p ON p.problem_id = s.problem_id AND p.contest_id = $1 "
      "WHERE s.user_id = $3 AND s.received_at >= $4 AND s.received_at < $5 AND coalesce(s.contest_id, '') <> "
      "$1 AND NOT EXISTS (SELECT 1 FROM submissions o WHERE o.user_id = $3 AND o.problem_id = s.problem_id "
      "AND "
      "o.contest_id = $1 AND o.received_at = s.received_at AND o.source_hash = s.source_hash) "
      "GROUP BY s.problem_id, s.language, s.source_hash, s.received_at ORDER BY min(s.id) RETURNING id",
      {contest, team, user, from, until}, &Row::integer);
  if (!copies.empty()) contests::bump_revision(db, contest);
  return copies;
}

void give_to_team(Connection& db, const std::string& contest, Id team, Id user, Millis from, Millis until) {
  if (db.has_row(
          "UPDATE submissions SET team_id = $2 WHERE user_id = $3 AND contest_id = $1 AND team_id IS NULL "
          "AND received_at >= $4 AND received_at < $5 RETURNING id",
          {contest, team, user, from, until}))
    contests::bump_revision(db, contest);
}

std::string test_seed_of(Connection& db, Id submission) {
  return db
      .first(
          "SELECT p.test_seed FROM submissions s JOIN contest_problems p ON p.contest_id = s.contest_id AND "
          "p.problem_id = s.problem_id WHERE s.id = $1",
          {submission}, &Row::text)
      .value_or("");
}

std::optional<StoredSubmission> with_id(Connection& db, Id id,
                                        const std::optional<SubmissionReader>& reader) {
  return db.first(select_submissions() + "WHERE s.id = $1" + and_visible_to(reader, "$2"),
                  {id, id_of(reader)}, submission_in);
}

std::optional<StoredSubmission> with_key(Connection& db, Id user, const std::string& idempotency_key) {
  return db.first(select_submissions() + "WHERE s.user_id = $1 AND s.idempotency_key = $2",
                  {user, idempotency_key}, submission_in);
}

// A condition that does not apply is left out, so that an index can serve those that do.
std::vector<StoredSubmission> list(Connection& db, const SubmissionFilter& filter) {
  std::string sql = select_submissions() + "WHERE s.id < $1" + and_visible_to(filter.reader, "$6");
  if (filter.user) sql += filter.team ? " AND (s.user_id = $3 OR s.team_id = $8)" : " AND s.user_id = $3";
  if (filter.contest) sql += " AND s.contest_id = $7";
  if (filter.problem) sql += " AND s.problem_id = $4";
  if (filter.verdict) sql += " AND r.verdict = $5";
  if (filter.search) sql += and_matches_search(filter.contest.has_value());
  if (filter.kind) sql += " AND " + kind_sql() + " = $11";
  const std::string search = filter.search.value_or("");
  const std::string_view kind =
      submission_kind_names.at(static_cast<std::size_t>(filter.kind.value_or(SubmissionKind::practice)));
  // The index of results finds a rare verdict fastest, unless a user or a contest narrows the search.
  const bool by_verdict = filter.verdict && !filter.user && !filter.contest;
  if (by_verdict) sql += " AND r.submission_id = s.id AND r.submission_id < $1";
  return db.all(sql + (by_verdict ? " ORDER BY r.submission_id" : " ORDER BY s.id") + " DESC LIMIT $2",
                {filter.before, filter.most, filter.user, filter.problem, filter.verdict,
                 id_of(filter.reader), filter.contest, filter.team, lower_case(search), folded(search), kind},
                submission_in);
}

SubmissionContext context_of(Connection& db, Id submission) {
  static const std::string sql =
      "SELECT " + kind_sql() +
      ", (SELECT full_name FROM users WHERE id = s.user_id), "
      "(SELECT name FROM teams WHERE id = s.team_id) FROM submissions s WHERE s.id = $1";
  const auto context_in = [](Row& row) {
    const auto kind = std::ranges::find(submission_kind_names, row.text()) - submission_kind_names.begin();
    return SubmissionContext{static_cast<SubmissionKind>(kind), row.text(), row.maybe_text()};
  };
  return db.first(sql, {submission}, context_in).value();
}

std::string source_of(Connection& db, Id submission) {
  return db
      .first("SELECT b.bytes FROM submissions s JOIN blobs b ON b.hash = s.source_hash WHERE s.id = $1",
             {submission}, &Row::text)
      .value();
}

std::optional<Millis> age_of_earlier(Connection& db, Id user, std::int64_t skipped) {
  return db.integer(
      "SELECT now_ms() - received_at FROM submissions WHERE user_id = $1 ORDER BY id DESC LIMIT 1 OFFSET $2",
      {user, skipped});
}

std::map<std::string, ProblemProgress> progress_of(Connection& db, Id user) {
  std::map<std::string, ProblemProgress> progress;
  for (Row& row :
       db.run("SELECT s.problem_id, count(CASE WHEN r.verdict = 'AC' THEN 1 END), max(r.score), count(*), "
              "max(s.id) FROM submissions s LEFT JOIN results r ON r.id = s.result_id WHERE s.user_id = $1 "
              "GROUP BY "
              "s.problem_id",
              {user})) {
    ProblemProgress& own = progress[row.text()];
    own = {row.flag(), Decimal{row.integer()}, row.integer(), row.integer()};
  }
  return progress;
}

std::vector<std::string> recent_problems(Connection& db) {
  return db.all(
      "SELECT problem_id FROM (SELECT id, problem_id FROM submissions ORDER BY id DESC LIMIT 1000) latest "
      "GROUP BY problem_id ORDER BY max(id) DESC",
      {}, [](Row& row) { return row.text(); });
}

Id add_result(Connection& db, const StoredResult& result, const std::vector<Decimal>& points,
              const std::string& detail) {
  std::string earned;
  for (const Decimal each : points) earned += std::to_string(each.millionths) + " ";
  return db.insert(
      "INSERT INTO results (submission_id, version_id, verdict, score, time_ms, memory_kib, judged_at, "
      "detail, points) VALUES ($1, $2, $3, $4, $5, $6, now_ms(), $7, $8)",
      {result.submission, result.version_id, result.verdict, result.score.millionths, result.time_ms,
       result.memory_kib, detail, trimmed(earned)});
}

std::vector<Decimal> points_in(std::string_view stored) {
  std::vector<Decimal> points;
  for (const std::string_view word : split_words(stored)) points.push_back({parse_integer(word).value()});
  return points;
}

bool may_adopt(Connection& db, const StoredResult& offered) {
  return is_adoptable(with_id(db, offered.submission).value(), offered);
}

bool was_adopted(Connection& db, Id result) {
  return db.integer("SELECT adopted_at FROM results WHERE id = $1", {result}).has_value();
}

StoredSubmission adopt(Connection& db, Id result) {
  const StoredResult offered = result_with_id(db, result);
  StoredSubmission submission = with_id(db, offered.submission).value();
  if (!is_adoptable(submission, offered)) return submission;
  if (submission.contest) contests::bump_revision(db, *submission.contest);
  db.run("UPDATE submissions SET result_id = $2 WHERE id = $1", {submission.id, result});
  db.run("UPDATE results SET adopted_at = now_ms() WHERE id = $1", {result});
  submission.result = offered;
  return submission;
}

StoredResult result_with_id(Connection& db, Id id) {
  return db.first(select_results() + "WHERE r.id = $1", {id}, result_in).value();
}

std::vector<StoredResult> history_of(Connection& db, Id submission) {
  return db.all(
      select_results() +
          "WHERE r.submission_id = $1 AND r.adopted_at IS NOT NULL ORDER BY r.adopted_at DESC, r.id DESC",
      {submission}, result_in);
}

std::string detail_of(Connection& db, Id result) {
  return db.first("SELECT detail FROM results WHERE id = $1", {result}, &Row::text).value();
}

void add_explanation(Connection& db, Id result, const ExplanationSummary& summary,
                     const std::string& detail) {
  db.run(
      "INSERT INTO explanations (result_id, mistake, size, unfinished, detail) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT DO NOTHING",
      {result, summary.mistake, summary.size, summary.unfinished, detail});
}

void complete_explanation(Connection& db, Id result, const ExplanationSummary& summary,
                          const std::string& detail) {
  db.run("UPDATE explanations SET mistake = $2, unfinished = $3, detail = $4 WHERE result_id = $1",
         {result, summary.mistake, summary.unfinished, detail});
}

std::optional<ExplanationSummary> explanation_summary(Connection& db, Id result) {
  return db.first("SELECT mistake, size, unfinished FROM explanations WHERE result_id = $1", {result},
                  [](Row& row) { return ExplanationSummary{row.text(), row.maybe_integer(), row.flag()}; });
}

std::optional<std::string> explanation_of(Connection& db, Id result) {
  return db.first("SELECT detail FROM explanations WHERE result_id = $1", {result}, &Row::text);
}

}  // namespace judge::submissions
