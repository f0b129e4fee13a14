#include "store/courses/adjustments.hpp"

namespace judge::adjustments {
namespace {

AdjustmentNote note_in(Row& row) { return {row.text(), row.maybe_integer(), row.text(), row.integer()}; }

}  // namespace

void set_extension(Connection& db, StudentInHomework whose,
                   const std::optional<DeadlineExtension>& extension) {
  db.run("DELETE FROM extensions WHERE homework_id = $1 AND user_id = $2", {whose.homework, whose.user});
  if (!extension) return;
  db.run("INSERT INTO extensions VALUES ($1, $2, $3, $4, $5, $6, now_ms())",
         {whose.homework, whose.user, extension->due_at, extension->shortens, extension->note.reason,
          extension->note.giver});
}

void set_override(Connection& db, StudentInHomework whose, const std::string& problem,
                  const std::optional<GradeOverride>& grade) {
  db.run("DELETE FROM grade_overrides WHERE homework_id = $1 AND user_id = $2 AND problem = $3",
         {whose.homework, whose.user, problem});
  if (!grade) return;
  db.run(
      "INSERT INTO grade_overrides VALUES ($1, $2, $3, $4, $5, $6, now_ms())",
      {whose.homework, whose.user, problem, grade->points.millionths, grade->note.reason, grade->note.giver});
}

std::map<StudentInHomework, Adjustments> list(Connection& db, std::string_view course,
                                              std::optional<Id> user) {
  const auto rows_of = [&](const std::string& table, const std::string& columns) {
    return db.run("SELECT homework_id, user_id, " + columns +
                      ", reason, given_by, (SELECT name FROM users WHERE id = given_by), given_at FROM " +
                      table + " WHERE homework_id IN (SELECT id FROM homework WHERE course_id = $1)" +
                      (user ? " AND user_id = $2" : ""),
                  {course, user});
  };
  std::map<StudentInHomework, Adjustments> all;
  for (Row& row : rows_of("extensions", "due_at, shortens")) {
    Adjustments& own = all[{row.integer(), row.integer()}];
    own.extension = {row.integer(), row.flag(), note_in(row)};
  }
  for (Row& row : rows_of("grade_overrides", "problem, points")) {
    Adjustments& own = all[{row.integer(), row.integer()}];
    GradeOverride& grade = own.overrides[row.text()];
    grade = {{row.integer()}, note_in(row)};
  }
  return all;
}

}  // namespace judge::adjustments
