#include "store/courses/courses.hpp"

#include <algorithm>

namespace judge {

const Homework* Course::find_homework(std::string_view homework_id) const {
  const auto found = std::ranges::find(homework, homework_id, &Homework::id);
  return found == homework.end() ? nullptr : &*found;
}

namespace courses {
namespace {

template <class Choice>
Choice choice_named(const std::string& name) {
  const auto names = json_names(Choice());
  return static_cast<Choice>(std::ranges::find(names, name) - names.begin());
}

std::vector<Homework> homework_of(Connection& db, std::string_view course) {
  std::vector<Homework> all = db.all(
      "SELECT id, name, title, opens_at, due_at, zone, help, editorials FROM homework WHERE course_id = $1 "
      "ORDER BY place",
      {course}, [](Row& row) {
        return Homework{row.integer(),
                        row.text(),
                        row.text(),
                        row.integer(),
                        row.integer(),
                        row.text(),
                        choice_named<HelpLevel>(row.text()),
                        choice_named<EditorialRelease>(row.text())};
      });
  for (Row& row : db.run("SELECT h.id, p.problem_id, p.points FROM homework h JOIN homework_problems p ON "
                         "p.homework_id = h.id WHERE h.course_id = $1 ORDER BY h.place, p.place",
                         {course})) {
    const Id key = row.integer();
    const auto owner = std::ranges::find(all, key, &Homework::key);
    if (owner != all.end()) owner->problems.push_back({row.text(), {row.integer()}});
  }
  return all;
}

void save_homework(Connection& db, const std::string& course, const Homework& homework, std::int64_t place) {
  const Id key = db.insert(
      "INSERT INTO homework (course_id, name, place, title, opens_at, due_at, zone, help, editorials) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (course_id, name) DO UPDATE SET place = $3, "
      "title = $4, opens_at = $5, due_at = $6, zone = $7, help = $8, editorials = $9",
      {course, homework.id, place, homework.title, homework.opens_at, homework.due_at, homework.zone,
       name_of(homework.help), name_of(homework.editorials)});
  db.run("DELETE FROM homework_problems WHERE homework_id = $1", {key});
  for (std::int64_t position = 0; const AssignedProblem& problem : homework.problems) {
    db.run("INSERT INTO homework_problems VALUES ($1, $2, $3, $4)",
           {key, problem.id, position++, problem.points.millionths});
  }
}

void remove_homework(Connection& db, Id key) {
  for (const std::string table : {"homework_problems", "extensions", "grade_overrides"})
    db.run("DELETE FROM " + table + " WHERE homework_id = $1", {key});
  db.run("DELETE FROM homework WHERE id = $1", {key});
}

constexpr std::string_view staffed_courses =
    "SELECT c.id FROM courses c JOIN users u ON u.id = c.owner_id WHERE u.id = $1 AND u.role <> 'contestant' "
    "UNION SELECT course_id FROM staff_roles WHERE user_id = $1";
constexpr std::string_view taken_courses = "SELECT course_id FROM students WHERE user_id = $1";

}  // namespace

void save(Connection& db, const Course& course) {
  db.run(
      "INSERT INTO courses VALUES ($1, $2, $3, $4, $5, now_ms()) "
      "ON CONFLICT (id) DO UPDATE SET title = $2, late_per_day = $4, late_at_most_ms = $5",
      {course.id, course.title, course.owner, course.late.per_day.millionths, course.late.at_most});
  for (const Homework& old : homework_of(db, course.id)) {
    if (course.find_homework(old.id) == nullptr) remove_homework(db, old.key);
  }
  for (std::int64_t place = 0; const Homework& homework : course.homework)
    save_homework(db, course.id, homework, place++);
}

std::optional<Course> with_id(Connection& db, std::string_view id) {
  return db.first(
      "SELECT id, title, owner_id, late_per_day, late_at_most_ms, now_ms() FROM courses WHERE id = $1", {id},
      [&](Row& row) {
        return Course{row.text(),          row.text(),
                      row.maybe_integer(), {{row.integer()}, row.integer()},
                      homework_of(db, id), row.integer()};
      });
}

std::vector<std::string> ids_for(Connection& db, std::optional<Id> user) {
  const std::string related =
      " WHERE id IN (" + std::string(staffed_courses) + " UNION " + std::string(taken_courses) + ")";
  return db.all("SELECT id FROM courses" + (user ? related : "") + " ORDER BY created_at DESC, id", {user},
                &Row::text);
}

void remove(Connection& db, const Course& course) {
  for (const Homework& homework : course.homework) remove_homework(db, homework.key);
  for (const std::string table : {"comments", "students", "staff_roles"})
    db.run("DELETE FROM " + table + " WHERE course_id = $1", {course.id});
  db.run("DELETE FROM courses WHERE id = $1", {course.id});
}

std::set<std::string> problems_for(Connection& db, Id user) {
  const std::string select =
      "SELECT p.problem_id FROM homework h JOIN homework_problems p ON p.homework_id = h.id WHERE "
      "h.course_id IN (";
  const std::vector<std::string> ids = db.all(select + std::string(staffed_courses) + ") UNION " + select +
                                                  std::string(taken_courses) + ") AND h.opens_at <= now_ms()",
                                              {user}, &Row::text);
  return {ids.begin(), ids.end()};
}

std::vector<std::string> ids_with_problem(Connection& db, std::string_view problem,
                                          std::optional<Id> student) {
  const std::string wanted = student ? "h.course_id IN (" + std::string(taken_courses) + ")"
                                     : "now_ms() <= h.due_at + c.late_at_most_ms";
  return db.all(
      "SELECT DISTINCT h.course_id FROM homework_problems p JOIN homework h ON h.id = p.homework_id "
      "JOIN courses c ON c.id = h.course_id WHERE p.problem_id = $2 AND h.opens_at <= now_ms() AND " +
          wanted + " ORDER BY 1",
      {student, problem}, &Row::text);
}

}  // namespace courses
}  // namespace judge
