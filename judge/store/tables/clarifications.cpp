#include "store/tables/clarifications.hpp"

namespace judge::clarifications {

Id add(Connection& db, const Clarification& clarification) {
  return db.insert(
      "INSERT INTO clarifications (contest_id, asker_id, problem_id, question, asked_at) "
      "VALUES ($1, $2, $3, $4, now_ms())",
      {clarification.contest, clarification.asker, clarification.problem, clarification.question});
}

bool answer(Connection& db, std::string_view contest, Id id, const std::string& text, bool is_public) {
  return db.has_row(
      "UPDATE clarifications SET answer = $3, is_public = CASE WHEN question IS NULL THEN 1 ELSE $4 END, "
      "is_corrected = CASE WHEN answer <> $3 THEN 1 ELSE is_corrected END, "
      "answered_at = now_ms() WHERE contest_id = $1 AND id = $2 RETURNING id",
      {contest, id, text, is_public});
}

void correct(Connection& db, Id announcement, const std::string& text,
             const std::optional<std::string>& problem) {
  db.run(
      "UPDATE clarifications SET answer = $2, problem_id = $3, is_corrected = 1, answered_at = now_ms() "
      "WHERE id = $1",
      {announcement, text, problem});
}

std::vector<Clarification> list(Connection& db, std::string_view contest, std::optional<Id> reader,
                                bool all) {
  const std::string is_own =
      "(c.asker_id = $2 OR c.asker_id IN (SELECT user_id FROM team_members WHERE team_id = "
      "(SELECT team_id FROM team_members WHERE contest_id = $1 AND user_id = $2 AND is_virtual = 0)))";
  return db.all(
      "SELECT c.id, c.contest_id, c.asker_id, c.problem_id, c.question, c.answer, c.is_public, c.asked_at, "
      "c.answered_at, u.name, CASE WHEN " +
          is_own +
          " THEN 1 END, u.full_name, c.is_corrected FROM clarifications c "
          "LEFT JOIN users u ON u.id = c.asker_id WHERE c.contest_id = $1 AND ($3 = 1 OR c.is_public = 1 "
          "OR " +
          is_own + ") ORDER BY coalesce(c.answered_at, c.asked_at) DESC, c.id DESC",
      {contest, reader, all}, [](Row& row) {
        return Clarification{row.integer(),       row.text(),       row.maybe_integer(), row.maybe_text(),
                             row.maybe_text(),    row.maybe_text(), row.flag(),          row.integer(),
                             row.maybe_integer(), row.text(),       row.flag(),          row.text(),
                             row.flag()};
      });
}

}  // namespace judge::clarifications
