#include "service/courses/homework_help.hpp"

#include "scoring/grades.hpp"
#include "store/courses/adjustments.hpp"

namespace judge {
namespace {

bool has_released_editorial(const ProblemAsHomework& assigned, bool is_student) {
  const Course& course = assigned.course;
  const EditorialRelease release = assigned.homework.editorials;
  if (release == EditorialRelease::always) return true;
  if (release == EditorialRelease::never && is_student) return false;
  return course.now >
         (release == EditorialRelease::due ? assigned.due_at : closing_time(assigned.due_at, course.late));
}

}  // namespace

std::vector<Millis> deadlines_for(Connection& db, const Course& course, std::optional<Id> user) {
  std::map<StudentInHomework, Adjustments> own;
  if (user) own = adjustments::list(db, course.id, user);
  std::vector<Millis> deadlines(course.homework.size());
  std::ranges::transform(course.homework, deadlines.begin(), [&](const Homework& homework) {
    return own[{homework.key, user.value_or(0)}].deadline(homework.due_at);
  });
  return deadlines;
}

std::vector<ProblemAsHomework> homework_with(Connection& db, std::string_view problem,
                                             std::optional<Id> student) {
  std::vector<ProblemAsHomework> all;
  for (const std::string& id : courses::ids_with_problem(db, problem, student)) {
    const Course course = courses::with_id(db, id).value_or(Course());
    for (std::size_t place = 0; const Millis due_at : deadlines_for(db, course, student)) {
      const Homework& homework = course.homework[place++];
      if (homework.opens_at <= course.now && homework.has_problem(problem))
        all.push_back({course, homework, due_at});
    }
  }
  return all;
}

HelpLevel homework_help(Connection& db, const Caller& caller, std::string_view problem) {
  HelpLevel help = HelpLevel::fix;
  if (!caller.id()) return help;
  for (const ProblemAsHomework& assigned : homework_with(db, problem, caller.id())) {
    if (assigned.course.now <= assigned.due_at) help = std::min(help, assigned.homework.help);
  }
  return help;
}

bool is_editorial_released(Connection& db, const Caller& caller, std::string_view problem) {
  return std::ranges::all_of(homework_with(db, problem, caller.id()), [&](const ProblemAsHomework& assigned) {
    return has_released_editorial(assigned, caller.id().has_value());
  });
}

}  // namespace judge
