#include "service/similarity/homework_similarity.hpp"

#include <map>

#include "base/text/text.hpp"
#include "service/courses/coursework_reader.hpp"
#include "service/similarity/submission_check.hpp"

namespace judge {
namespace {

CheckedWork work_for(Connection& db, const Caller& caller, const Course& course, const Homework& homework) {
  CheckedWork work;
  for (const AssignedProblem& problem : homework.problems)
    work.problems.push_back({problems::newest(db, problem.id).value(), label_at(work.problems.size())});
  std::map<Id, Student> enrolled;
  for (const Student& student : students::list(db, course.id)) enrolled[student.user] = student;
  CourseworkReader reader(db, caller);
  for (const CourseSubmission& each : students::submissions_of(db, course.id, {.homework = homework.key})) {
    const auto student = enrolled.find(each.user);
    if (student != enrolled.end() && each.received_at >= homework.opens_at &&
        reader.may_read(student->second, each))
      work.submissions.push_back(
          {each.id, each.problem, each.received_at, each.score, each.user, "", student->second.name});
  }
  return work;
}

bool has_name(Site& site, const CheckedProblem& problem, const std::string& name) {
  if (problem.version.id == name || lower_case(problem.label) == lower_case(name)) return true;
  const auto loaded = site.problem_cache.open_if_loadable(problem.version);
  return loaded && std::ranges::count(loaded->problem.spec.aliases, name) > 0;
}

}  // namespace

json::object show_homework_similarity(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::assistant);
  const Homework& homework = access.homework_in(fields);
  CheckedWork work = site.database->read(work_for, caller, access.course, homework);
  if (const std::optional<std::string> name = fields.maybe_line("problem")) {
    std::erase_if(work.problems,
                  [&](const CheckedProblem& problem) { return !has_name(site, problem, *name); });
    if (work.problems.empty()) throw not_found(message("similarity.no_such_problem", *name));
  }
  json::object record = similarity_of(site, caller, fields, work);
  record["homework"] = json::object{{"id", homework.id}, {"title", homework.title}};
  return record;
}

json::object show_homework_pair(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::assistant);
  const Homework& homework = access.homework_in(fields);
  const CheckedWork work = site.database->read(work_for, caller, access.course, homework);
  return similar_pair_of(site, caller, fields, work);
}

}  // namespace judge
