// A caller's relation to a course, which decides what they may see and do in it.
//
// Its teachers are the admins, the setter who made it, and the setters whom it lists. Its staff are those and
// its assistants. To anyone who is neither staff nor a student, the course does not exist.
#pragma once

#include "service/site.hpp"
#include "store/courses/courses.hpp"
#include "store/courses/students.hpp"

namespace judge {

// Each may do all that those before it may.
enum class CourseRole { student, assistant, teacher };
constexpr std::array<std::string_view, 3> course_role_names{"student", "assistant", "teacher"};

struct CourseAccess {
  Course course;
  CourseRole role = CourseRole::student;

  [[nodiscard]] bool is_staff() const { return role >= CourseRole::assistant; }
  // The one that the field `homework` names. Throws Refusal.
  [[nodiscard]] const Homework& homework_in(const Fields& fields) const;
};

std::optional<CourseAccess> find_course_access(Connection& db, const Caller& caller, std::string_view course);
// These use the course that the field `course` names, and throw Refusal unless the caller has that role.
CourseAccess course_access(Connection& db, const Caller& caller, const Fields& fields, CourseRole least);
CourseAccess course_access(Site& site, const Caller& caller, const Fields& fields, CourseRole least);

// The one that the field `login` names. Throws Refusal.
Student student_in(Connection& db, const Course& course, const Fields& fields);

}  // namespace judge
