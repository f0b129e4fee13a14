#include "store/courses/comments.hpp"

namespace judge::comments {
namespace {

std::vector<CodeComment> comments_where(Connection& db, const std::string& condition,
                                        const std::vector<Bound>& parameters) {
  return db.all(
      "SELECT c.course_id, c.submission_id, c.line, c.text, c.author_id, c.id, c.written_at, u.name, "
      "coalesce(nullif(u.full_name, ''), u.name), s.user_id, s.problem_id FROM comments c "
      "JOIN submissions s ON s.id = c.submission_id LEFT JOIN users u ON u.id = c.author_id WHERE " +
          condition,
      parameters, [](Row& row) {
        return CodeComment{row.text(),          row.integer(), row.maybe_integer(), row.text(),
                           row.maybe_integer(), row.integer(), row.integer(),       row.text(),
                           row.text(),          row.integer(), row.text()};
      });
}

}  // namespace

CodeComment add(Connection& db, const CodeComment& comment) {
  const Id id = db.insert(
      "INSERT INTO comments (course_id, submission_id, line, text, author_id, written_at) "
      "VALUES ($1, $2, $3, $4, $5, now_ms())",
      {comment.course, comment.submission, comment.line, comment.text, comment.author});
  return comments_where(db, "c.id = $1", {id}).at(0);
}

void remove(Connection& db, Id id) { db.run("DELETE FROM comments WHERE id = $1", {id}); }

std::vector<CodeComment> on_submission(Connection& db, Id submission) {
  return comments_where(db, "c.submission_id = $1 ORDER BY c.id", {submission});
}

std::vector<CodeComment> for_student(Connection& db, std::string_view course, Id student) {
  return comments_where(db, "c.course_id = $1 AND s.user_id = $2 ORDER BY c.id DESC", {course, student});
}

std::vector<CodeComment> unanswered(Connection& db, std::string_view course) {
  return comments_where(
      db,
      "c.course_id = $1 AND c.author_id = s.user_id AND NOT EXISTS (SELECT 1 FROM comments later WHERE "
      "later.submission_id = c.submission_id AND later.course_id = $1 AND later.id > c.id) AND "
      "EXISTS (SELECT 1 FROM students WHERE course_id = $1 AND user_id = s.user_id) ORDER BY c.id",
      {course});
}

}  // namespace judge::comments
