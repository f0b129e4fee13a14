#include "service/courses/coursework_reader.hpp"

#include "scoring/grades.hpp"
#include "service/courses/homework_help.hpp"
#include "store/tables/contests.hpp"

namespace judge {
namespace {

bool counts_for(const StoredSubmission& submission, const Homework& homework) {
  return submission.received_at >= homework.opens_at && homework.has_problem(submission.problem);
}

bool may_read_as_staff(Connection& db, const Caller& caller, const CourseAccess& access,
                       const StoredSubmission& submission) {
  const std::vector<Student> student = students::list(db, access.course.id, submission.user);
  return access.is_staff() && !student.empty() &&
         CourseworkReader(db, caller)
             .may_read(student[0], {.problem = submission.problem,
                                    .received_at = submission.received_at,
                                    .contest = submission.contest});
}

}  // namespace

bool CourseworkReader::may_read(const Student& student, const CourseSubmission& submission) {
  if (caller_.is(Role::admin)) return true;
  return submission.received_at >= student.readable_from && !is_solving(submission.problem) &&
         !(submission.contest && is_running(*submission.contest));
}

// An assistant may be a contestant, or a student of another course.
bool CourseworkReader::is_solving(const std::string& problem) {
  const auto [known, is_new] = solving_.emplace(problem, false);
  if (!is_new) return known->second;
  const Id user = caller_.account();
  return known->second =
             std::ranges::count(contests::competed_problems(db_, user), problem) > 0 ||
             std::ranges::any_of(homework_with(db_, problem, user), [](const ProblemAsHomework& own) {
               return own.course.now <= closing_time(own.due_at, own.course.late);
             });
}

bool CourseworkReader::is_running(const std::string& contest) {
  const auto [known, is_new] = running_.emplace(contest, false);
  if (is_new) known->second = !contests::with_id(db_, contest).value_or(Contest()).is_over();
  return known->second;
}

std::vector<CourseAccess> courses_counting(Connection& db, const Caller& caller,
                                           const StoredSubmission& submission) {
  std::vector<CourseAccess> found;
  for (const std::string& id : courses::ids_with_problem(db, submission.problem, submission.user)) {
    std::optional<CourseAccess> access = find_course_access(db, caller, id);
    if (access &&
        std::ranges::any_of(access->course.homework, std::bind_front(counts_for, std::cref(submission))) &&
        (caller.id() == submission.user || may_read_as_staff(db, caller, *access, submission)))
      found.push_back(std::move(*access));
  }
  return found;
}

}  // namespace judge
