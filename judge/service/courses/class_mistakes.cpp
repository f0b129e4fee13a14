#include "service/courses/class_mistakes.hpp"

#include "base/date_time.hpp"
#include "service/courses/class_work.hpp"
#include "service/courses/course_queries.hpp"
#include "service/courses/coursework_reader.hpp"
#include "service/submissions/mistake_groups.hpp"

namespace judge {
namespace {

struct ProblemFailures {
  std::vector<FailedAttempt> attempts;
  std::set<Id> triers;
  std::set<Id> solvers;
};

// What a student sends after solving a problem is an experiment, and not a mistake.
std::map<std::string, ProblemFailures> failures_since(const ClassWork& work, Millis since,
                                                      CourseworkReader reader) {
  std::map<Id, const Student*> senders;
  for (const Student& student : work.students()) senders[student.user] = &student;
  std::map<std::string, ProblemFailures> all;
  for (const CourseSubmission& each : work.submissions()) {
    ProblemFailures& failures = all[each.problem];
    failures.triers.insert(each.user);
    if (each.verdict == "AC") failures.solvers.insert(each.user);
    if (each.received_at >= since && each.result != 0 && each.verdict != "CE" && each.verdict != "JE" &&
        !failures.solvers.contains(each.user) && reader.may_read(*senders.at(each.user), each))
      failures.attempts.push_back({each.id, each.result, each.verdict, senders.at(each.user)->login});
  }
  return all;
}

}  // namespace

json::object show_class_mistakes(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::assistant);
  const Course& course = access.course;
  if (fields.has("homework") && fields.has("days"))
    throw BadInput(message("usage.conflict", "homework", "days"));
  std::vector<Homework> covered =
      fields.has("homework") ? std::vector{access.homework_in(fields)} : course.homework;
  const std::chrono::days days(fields.has("days") ? fields.integer("days", 1, 366) : 7);
  const Millis since = fields.has("homework") ? covered[0].opens_at : course.now - milliseconds_in(days);
  std::map<std::string, ProblemFailures> failures = site.database->read_snapshot(
      [&](Connection& db) { return failures_since(ClassWork(db, course), since, {db, caller}); });
  const HomeworkRecords records(site, caller, access);
  std::ranges::reverse(covered);  // the latest first
  json::array problems;
  for (const Homework& homework : covered) {
    for (const AssignedProblem& problem : homework.problems) {
      const auto failed = failures.extract(problem.id);
      if (failed.empty() || failed.mapped().attempts.empty()) continue;
      json::object record{{"id", problem.id},
                          {"title", records.title_of(problem.id)},
                          {"homework", homework.id},
                          {"tried_by", failed.mapped().triers.size()},
                          {"solved_by", failed.mapped().solvers.size()}};
      add_mistake_groups(record, site, caller, failed.mapped().attempts, "students");
      problems.emplace_back(std::move(record));
    }
  }
  return {{"since", iso_time(since)}, {"problems", std::move(problems)}};
}

}  // namespace judge
