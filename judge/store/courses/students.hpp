// The students of a course, and their submissions to its problems.
#pragma once

#include "base/formats/json.hpp"
#include "store/tables/users.hpp"

namespace judge {

struct Student {
  Id user = 0;
  std::string login;
  std::string name;      // from the roster, or else the account's
  json::object details;  // the roster's other columns, by their headings
  // Staff may not read what they submitted before this. Otherwise any setter could read anyone's old programs
  // by enrolling them.
  Millis readable_from = 0;
};

struct CourseSubmission {
  Id id = 0;
  Id user = 0;
  std::string problem;
  Millis received_at = 0;
  Id result = 0;  // 0 if it has none yet
  std::string verdict;
  Decimal score;
  std::optional<std::string> contest;
};

struct CourseworkFilter {
  std::optional<Id> user;
  std::optional<Id> homework;
};

namespace students {

// It does not use the login. For someone who is enrolled already, this changes only the name and the details
// that are given, and never makes `readable_from` later.
void enrol(Connection& db, std::string_view course, const Student& student);
// Their extensions and overrides remain, and apply again if they are enrolled again.
void remove(Connection& db, std::string_view course, Id user);
// In order of login. With a `user`, at most that one.
std::vector<Student> list(Connection& db, std::string_view course, std::optional<Id> user = {});
std::int64_t count(Connection& db, std::string_view course);

// The students' submissions to each problem since the first homework that has it opened, in order of receipt.
std::vector<CourseSubmission> submissions_of(Connection& db, std::string_view course,
                                             const CourseworkFilter& only = {});

}  // namespace students
}  // namespace judge
