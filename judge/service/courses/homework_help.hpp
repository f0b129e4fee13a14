// What a student may learn about a problem while it is their homework. If several homeworks have the problem,
// the strictest applies.
#pragma once

#include "service/site.hpp"
#include "store/courses/courses.hpp"

namespace judge {

// One for each homework, in order. They are the class's, except where the user has an extension.
std::vector<Millis> deadlines_for(Connection& db, const Course& course, std::optional<Id> user);

struct ProblemAsHomework {
  Course course;
  Homework homework;  // it has opened
  Millis due_at = 0;  // for this student
};

// Without a student, this gives that of the courses that still take work on the problem.
std::vector<ProblemAsHomework> homework_with(Connection& db, std::string_view problem,
                                             std::optional<Id> student);

HelpLevel homework_help(Connection& db, const Caller& caller, std::string_view problem);
// Logging out must not show it, so someone with no account waits while any class can still earn points.
bool is_editorial_released(Connection& db, const Caller& caller, std::string_view problem);

}  // namespace judge
