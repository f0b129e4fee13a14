#include "store/tables/rejudges.hpp"

namespace judge::rejudges {
namespace {

const std::string select_rejudges =
    "SELECT j.id, j.problem_id, j.contest_id, j.submission_id, j.version_id, j.asked_by, v.number, "
    "p.setter_id, c.organiser_id, j.state, j.asked_at, "
    "(SELECT count(*) FROM rejudge_items WHERE rejudge_id = j.id), "
    "(SELECT count(after_id) FROM rejudge_items WHERE rejudge_id = j.id) FROM rejudges j "
    "LEFT JOIN versions v ON v.id = j.version_id LEFT JOIN problems p ON p.id = j.problem_id "
    "LEFT JOIN contests c ON c.id = j.contest_id ";

Rejudge rejudge_in(Row& row) {
  return {row.integer(),       row.maybe_text(),    row.maybe_text(),    row.maybe_integer(),
          row.maybe_integer(), row.maybe_integer(), row.maybe_integer(), row.maybe_integer(),
          row.maybe_integer(), row.text(),          row.integer(),       row.integer(),
          row.integer()};
}

std::string select_items() {
  return "SELECT i.id, i.rejudge_id, i.submission_id, u.name, " + submissions::result_columns("b", "bv") +
         ", " + submissions::result_columns("a", "av") +
         " FROM rejudge_items i JOIN submissions s ON s.id = i.submission_id "
         "LEFT JOIN user_names u ON u.id = s.user_id "
         "LEFT JOIN results b ON b.id = coalesce(i.before_id, s.result_id) "
         "LEFT JOIN versions bv ON bv.id = b.version_id "
         "LEFT JOIN results a ON a.id = i.after_id LEFT JOIN versions av ON av.id = a.version_id ";
}

RejudgeItem item_in(Row& row) {
  return {row.integer(),
          row.integer(),
          row.integer(),
          row.text(),
          submissions::result_in(row),
          submissions::result_in(row)};
}

}  // namespace

Id open(Connection& db, const Rejudge& rejudge) {
  std::vector<Bound> scope{rejudge.problem, rejudge.contest, rejudge.submission, rejudge.version_id,
                           rejudge.asked_by};
  std::optional<Id> id = db.integer(
      "SELECT id FROM rejudges WHERE coalesce(problem_id, '') = coalesce($1, '') "
      "AND coalesce(contest_id, '') = coalesce($2, '') AND coalesce(submission_id, 0) = coalesce($3, 0) "
      "AND coalesce(version_id, 0) = coalesce($4, 0) AND state = 'open'",
      scope);
  if (!id) {
    id = db.integer(
        "INSERT INTO rejudges (problem_id, contest_id, submission_id, version_id, asked_by, state, asked_at) "
        "VALUES ($1, $2, $3, $4, $5, 'open', now_ms()) RETURNING id",
        scope);
  }
  scope.emplace_back(id);
  const std::string covered = rejudge.submission ? "id = $3"
                              : rejudge.contest  ? "contest_id = $2"
                                                 : "problem_id = $1";
  db.run("INSERT INTO rejudge_items (rejudge_id, submission_id) SELECT $6, id FROM submissions WHERE " +
             covered + " ORDER BY id ON CONFLICT DO NOTHING",
         scope);
  return id.value();
}

std::optional<Rejudge> with_id(Connection& db, Id id) {
  return db.first(select_rejudges + "WHERE j.id = $1", {id}, rejudge_in);
}

std::vector<Rejudge> list(Connection& db, const std::optional<SubmissionReader>& reader, std::int64_t most) {
  return db.all(
      select_rejudges +
          "WHERE $1 IS NULL OR ($3 = 1 AND (p.setter_id = $1 OR c.organiser_id = $1)) OR j.contest_id IN "
          "(SELECT contest_id FROM staff_roles WHERE user_id = $1) ORDER BY j.id DESC LIMIT $2",
      {reader ? std::optional(reader->user) : std::nullopt, most, reader && reader->is_setter}, rejudge_in);
}

std::vector<RejudgeItem> items_of(Connection& db, Id rejudge) {
  return db.all(select_items() + "WHERE i.rejudge_id = $1 ORDER BY i.submission_id", {rejudge}, item_in);
}

std::vector<PinnedItems> pinned_items_of(Connection& db, const Rejudge& rejudge) {
  return db.all(
      "SELECT s.contest_id, v.number, count(*) FROM rejudge_items i "
      "JOIN submissions s ON s.id = i.submission_id "
      "JOIN contest_problems p ON p.contest_id = s.contest_id AND p.problem_id = s.problem_id "
      "LEFT JOIN results a ON a.id = i.after_id "
      "JOIN versions v ON v.id = coalesce(a.version_id, p.version_id) WHERE i.rejudge_id = $1 AND v.id <> $2 "
      "GROUP BY s.contest_id, v.number ORDER BY s.contest_id, v.number",
      {rejudge.id, rejudge.version_id},
      [](Row& row) { return PinnedItems{row.text(), row.integer(), row.integer()}; });
}

RejudgeItem item_with_id(Connection& db, Id item) {
  return db.first(select_items() + "WHERE i.id = $1", {item}, item_in).value();
}

void set_outcome(Connection& db, Id item, Id result) {
  db.run("UPDATE rejudge_items SET after_id = $2 WHERE id = $1", {item, result});
}

void close(Connection& db, Id rejudge, std::string_view state) {
  db.run("UPDATE rejudges SET state = $2 WHERE id = $1", {rejudge, state});
  db.run(
      "UPDATE rejudge_items SET before_id = (SELECT result_id FROM submissions WHERE id = "
      "rejudge_items.submission_id) WHERE rejudge_id = $1",
      {rejudge});
  db.run(
      "DELETE FROM jobs WHERE kind = 'rejudge' AND subject_id IN (SELECT id FROM rejudge_items WHERE "
      "rejudge_id = $1)",
      {rejudge});
}

}  // namespace judge::rejudges
