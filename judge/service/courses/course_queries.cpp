#include "service/courses/course_queries.hpp"

#include "scoring/grades.hpp"
#include "service/courses/course_file.hpp"
#include "service/courses/homework_help.hpp"
#include "service/problems/problem_queries.hpp"

namespace judge {
namespace {

json::array course_staff_json(const std::vector<User>& users) {
  json::array people;
  for (const User& user : users)
    people.emplace_back(json::object{{"login", user.name}, {"name", user.shown_name()}});
  return people;
}

Message late_policy_message(const LatePolicy& late) {
  if (late.at_most == 0) return message("course.late_none");
  const Fields parts{late_json(late).as_object()};
  Message penalty = late.per_day == Decimal() ? message("course.late_free")
                                              : message("course.late_penalty", parts.line("per_day"));
  if (!parts.has("at_most")) return penalty;
  const std::chrono::milliseconds at_most(late.at_most);
  const auto days = std::chrono::floor<std::chrono::days>(at_most);
  const Message length = days != at_most     ? to_message(parts.line("at_most"))
                         : days.count() == 1 ? message("course.one_day")
                                             : message("course.days", days.count());
  return message("text.then", penalty, message("course.late_limit", length));
}

json::object course_summary(const CourseAccess& access) {
  return {{"id", access.course.id},
          {"title", access.course.title},
          {"role", course_role_names.at(static_cast<std::size_t>(access.role))}};
}

// Null if every deadline has passed.
json::value next_due_json(const Course& course, const std::vector<Millis>& deadlines) {
  std::optional<std::size_t> next;
  for (std::size_t place = 0; place < deadlines.size(); ++place) {
    if (deadlines[place] >= course.now && (!next || deadlines[place] < deadlines[*next])) next = place;
  }
  return next ? json::value(homework_summary(course, course.homework[*next], deadlines[*next]))
              : json::value();
}

}  // namespace

HomeworkRecords::HomeworkRecords(Site& site, const Caller& caller, const CourseAccess& access)
    : access_(access) {
  const auto is_assigned = [&](const ProblemVersion& problem) {
    return std::ranges::any_of(access.course.homework,
                               [&](const Homework& each) { return each.has_problem(problem.id); });
  };
  for (const LoadedVersion& each : problems_where(site, is_assigned))
    titles_[each.problem_version.id] = each.title(caller.locale);
}

std::string HomeworkRecords::title_of(const std::string& problem) const {
  const auto found = titles_.find(problem);
  return found == titles_.end() ? problem : found->second;
}

json::object HomeworkRecords::of(const Homework& homework, Millis due_at) const {
  json::object record = homework_summary(access_.course, homework, due_at);
  json::array problems;
  for (const auto& [id, points] : homework.problems) {
    if (access_.is_staff() || homework.opens_at <= access_.course.now)
      problems.emplace_back(
          json::object{{"id", id}, {"title", title_of(id)}, {"points", json_number(points)}});
  }
  record.insert({{"points", json_number(homework.points())},
                 {"help", name_of(homework.help)},
                 {"editorials", name_of(homework.editorials)},
                 {"problems", std::move(problems)}});
  return record;
}

json::object homework_summary(const Course& course, const Homework& homework, Millis due_at) {
  const Millis closes_at = closing_time(due_at, course.late);
  return {{"id", homework.id},
          {"title", homework.title},
          {"status", course.now < homework.opens_at ? "upcoming"
                     : course.now <= due_at         ? "open"
                     : course.now <= closes_at      ? "late"
                                                    : "closed"},
          {"zone", homework.zone},
          {"opens", local_time(homework.opens_at, homework.zone)},
          {"due", local_time(due_at, homework.zone)},
          {"opens_at", iso_time(homework.opens_at)},
          {"due_at", iso_time(due_at)},
          {"closes_at", iso_time(closes_at)}};
}

json::object course_json(Site& site, const Caller& caller, const CourseAccess& access) {
  const Course& course = access.course;
  const HomeworkRecords records(site, caller, access);
  json::object record = course_summary(access);
  record.insert(
      {{"late", late_json(course.late)}, {"late_rule", late_policy_message(course.late).in(caller.locale)}});
  site.database->read([&](Connection& db) {
    json::array homework;
    for (const Millis due_at : deadlines_for(db, course, caller.id()))
      homework.emplace_back(records.of(course.homework[homework.size()], due_at));
    record["homework"] = std::move(homework);
    if (!access.is_staff()) return;
    record.insert(
        {{"owner",
          course.owner ? json::value(users::with_id(db, *course.owner).value().name) : json::value()},
         {"teachers", course_staff_json(staff_roles::holders(db, course.scope(), StaffRole::organiser))},
         {"assistants", course_staff_json(staff_roles::holders(db, course.scope(), StaffRole::assistant))},
         {"students", students::count(db, course.id)}});
  });
  return record;
}

json::object list_courses(Site& site, const Caller& caller, const Fields& /*fields*/) {
  caller.require(Role::contestant);
  return site.database->read([&](Connection& db) {
    json::array records;
    for (const std::string& id : courses::ids_for(db, caller.is(Role::admin) ? std::nullopt : caller.id())) {
      const std::optional<CourseAccess> access = find_course_access(db, caller, id);
      if (!access) continue;
      json::object record = course_summary(*access);
      record["next_due"] = next_due_json(access->course, deadlines_for(db, access->course, caller.id()));
      records.emplace_back(std::move(record));
    }
    return json::object{{"courses", std::move(records)}};
  });
}

json::object show_course(Site& site, const Caller& caller, const Fields& fields) {
  return course_json(site, caller, course_access(site, caller, fields, CourseRole::student));
}

}  // namespace judge
