// Courses, and their homework.
#pragma once

#include <set>

#include "scoring/homework.hpp"
#include "store/tables/staff_roles.hpp"

namespace judge {

struct Course {
  std::string id;
  std::string title;
  std::optional<Id> owner;
  LatePolicy late;
  std::vector<Homework> homework;
  Millis now = 0;  // when this was read

  [[nodiscard]] StaffScope scope() const { return {StaffScope::Kind::course, id}; }
  // Null if there is none with that id.
  [[nodiscard]] const Homework* find_homework(std::string_view homework_id) const;
};

namespace courses {

// Adds the course, or replaces the one with its id. A homework that keeps its id keeps its extensions and
// overrides. One that is left out is deleted with them.
void save(Connection& db, const Course& course);
std::optional<Course> with_id(Connection& db, std::string_view id);
// The ids of the courses that the user owns, helps with or takes, or else of all courses. The newest first.
std::vector<std::string> ids_for(Connection& db, std::optional<Id> user);
// The students' accounts and submissions remain.
void remove(Connection& db, const Course& course);

// The problems that the user may read because of a course: as its student once their homework has opened,
// and as one of its staff at any time.
std::set<std::string> problems_for(Connection& db, Id user);
// The ids of the courses that have this problem in a homework that has opened: those that the `student`
// takes, or else those in which that homework still takes work.
std::vector<std::string> ids_with_problem(Connection& db, std::string_view problem,
                                          std::optional<Id> student);

}  // namespace courses
}  // namespace judge
