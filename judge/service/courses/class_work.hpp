// All that the grades of a course depend on, or a part of it.
#pragma once

#include <unordered_map>

#include "scoring/grades.hpp"
#include "store/courses/adjustments.hpp"
#include "store/courses/courses.hpp"
#include "store/courses/students.hpp"

namespace judge {

struct StudentGrade {
  const Adjustments& adjustments;
  Millis due_at = 0;
  HomeworkGrade grade;
};

// It must not outlive the course.
class ClassWork {
 public:
  // Call this inside `read_snapshot`.
  ClassWork(Connection& db, const Course& course, const CourseworkFilter& only = {});

  // In order of login.
  [[nodiscard]] const std::vector<Student>& students() const { return students_; }
  // In order of receipt.
  [[nodiscard]] const std::vector<CourseSubmission>& submissions() const { return submissions_; }
  [[nodiscard]] const CourseSubmission& submission(Id id) const { return submissions_[places_.at(id)]; }

  [[nodiscard]] StudentGrade grade_of(const Student& student, const Homework& homework) const;

 private:
  const Course& course_;
  std::vector<Student> students_;
  std::vector<CourseSubmission> submissions_;
  std::map<StudentInHomework, Adjustments> adjustments_;
  std::unordered_map<Id, std::size_t> places_;
  std::unordered_map<Id, AttemptsByProblem> attempts_;  // by user
};

}  // namespace judge
