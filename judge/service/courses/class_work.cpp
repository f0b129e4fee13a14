#include "service/courses/class_work.hpp"

namespace judge {

ClassWork::ClassWork(Connection& db, const Course& course, const CourseworkFilter& only)
    : course_(course),
      students_(students::list(db, course.id, only.user)),
      submissions_(students::submissions_of(db, course.id, only)),
      adjustments_(adjustments::list(db, course.id, only.user)) {
  for (const CourseSubmission& each : submissions_) {
    places_.emplace(each.id, places_.size());
    // A failure of the judge is no result, so the grade waits for a rejudge.
    const bool is_judged = each.result != 0 && each.verdict != "JE";
    attempts_[each.user][each.problem].push_back(
        {each.id, each.received_at, is_judged ? std::optional(each.score) : std::nullopt});
  }
}

StudentGrade ClassWork::grade_of(const Student& student, const Homework& homework) const {
  static const Adjustments unadjusted;
  static const AttemptsByProblem nothing_sent;
  const auto adjusted = adjustments_.find({homework.key, student.user});
  const Adjustments& own = adjusted == adjustments_.end() ? unadjusted : adjusted->second;
  OwnTerms terms{own.deadline(homework.due_at)};
  for (const auto& [problem, grade] : own.overrides) terms.overrides[problem] = grade.points;
  const auto sent = attempts_.find(student.user);
  return {
      own, terms.due_at,
      grade_homework(homework, course_.late, terms, sent == attempts_.end() ? nothing_sent : sent->second)};
}

}  // namespace judge
