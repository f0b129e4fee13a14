// Which of their students' programs the staff of a course may read, with their explanations. Grades do not
// depend on this.
#pragma once

#include <map>

#include "service/courses/course_access.hpp"
#include "store/tables/submissions.hpp"

namespace judge {

// It keeps what it has looked up, so use one for a whole list.
class CourseworkReader {
 public:
  CourseworkReader(Connection& db, const Caller& caller) : db_(db), caller_(caller) {}

  // The submission must count in a course that has this student, and of which the caller is staff.
  bool may_read(const Student& student, const CourseSubmission& submission);

 private:
  bool is_solving(const std::string& problem);
  bool is_running(const std::string& contest);

  Connection& db_;
  const Caller& caller_;
  std::map<std::string, bool> solving_;
  std::map<std::string, bool> running_;
};

// The courses in which the submission counts, and in which the caller may read it as staff or as its student.
std::vector<CourseAccess> courses_counting(Connection& db, const Caller& caller,
                                           const StoredSubmission& submission);

}  // namespace judge
