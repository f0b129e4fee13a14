#include "store/courses/students.hpp"

namespace judge::students {

void enrol(Connection& db, std::string_view course, const Student& student) {
  const std::vector<Student> known = list(db, course, student.user);
  Student merged = known.empty() ? student : known[0];
  for (const auto& detail : student.details) merged.details[detail.key()] = detail.value();
  db.run(
      "INSERT INTO students VALUES ($1, $2, $3, $4, $5) ON CONFLICT (course_id, user_id) DO UPDATE SET "
      "full_name = coalesce(nullif($3, ''), students.full_name), details = $4, readable_from = $5",
      {course, student.user, student.name, json_line(merged.details),
       std::min(merged.readable_from, student.readable_from)});
}

void remove(Connection& db, std::string_view course, Id user) {
  db.run("DELETE FROM students WHERE course_id = $1 AND user_id = $2", {course, user});
}

std::vector<Student> list(Connection& db, std::string_view course, std::optional<Id> user) {
  return db.all(
      std::string("SELECT u.id, u.name, coalesce(nullif(s.full_name, ''), nullif(u.full_name, ''), u.name), "
                  "s.details, s.readable_from FROM students s JOIN users u ON u.id = s.user_id WHERE "
                  "s.course_id = $1") +
          (user ? " AND s.user_id = $2" : "") + " ORDER BY u.name_key",
      {course, user}, [](Row& row) {
        return Student{row.integer(), row.text(), row.text(), parse_json(row.text()).as_object(),
                       row.integer()};
      });
}

std::int64_t count(Connection& db, std::string_view course) {
  return db.integer("SELECT count(*) FROM students WHERE course_id = $1", {course}).value_or(0);
}

std::vector<CourseSubmission> submissions_of(Connection& db, std::string_view course,
                                             const CourseworkFilter& only) {
  const std::string assigned =
      std::string(
          "SELECT p.problem_id, min(h.opens_at) AS opens_at FROM homework h JOIN homework_problems p ON "
          "p.homework_id = h.id WHERE h.course_id = $1") +
      (only.homework ? " AND h.id = $3" : "") + " GROUP BY p.problem_id";
  // CROSS JOIN makes SQLite start with the students, and not with everyone's submissions to a problem.
  return db.all(
      "SELECT s.id, s.user_id, s.problem_id, s.received_at, r.id, r.verdict, r.score, s.contest_id FROM "
      "students t CROSS JOIN (" +
          assigned +
          ") a CROSS JOIN submissions s LEFT JOIN results r ON r.id = s.result_id WHERE t.course_id = $1 AND "
          "s.user_id = t.user_id AND s.problem_id = a.problem_id AND s.received_at >= a.opens_at" +
          (only.user ? " AND t.user_id = $2" : "") + " ORDER BY s.received_at, s.id",
      {course, only.user, only.homework}, [](Row& row) {
        return CourseSubmission{row.integer(), row.integer(), row.text(),      row.integer(),
                                row.integer(), row.text(),    {row.integer()}, row.maybe_text()};
      });
}

}  // namespace judge::students
