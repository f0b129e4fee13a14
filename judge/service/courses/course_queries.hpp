// Reading a course's settings and homework. A student gets their own deadlines, and no problems of a homework
// that has not opened.
#pragma once

#include <map>

#include "service/courses/course_access.hpp"

namespace judge {

// Writes the JSON of a course's homework.
class HomeworkRecords {
 public:
  HomeworkRecords(Site& site, const Caller& caller, const CourseAccess& access);

  [[nodiscard]] json::object of(const Homework& homework, Millis due_at) const;
  [[nodiscard]] std::string title_of(const std::string& problem) const;

 private:
  const CourseAccess& access_;
  std::map<std::string, std::string> titles_;
};

// Its id, title, times and status, for someone whose deadline is `due_at`.
json::object homework_summary(const Course& course, const Homework& homework, Millis due_at);
json::object course_json(Site& site, const Caller& caller, const CourseAccess& access);

UseCase list_courses;
UseCase show_course;

}  // namespace judge
