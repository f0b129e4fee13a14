#include "service/courses/student_admin.hpp"

#include <spdlog/spdlog.h>

#include "service/contests/contest_timing.hpp"
#include "service/courses/course_file.hpp"
#include "service/courses/gradebook.hpp"
#include "service/problems/problem_queries.hpp"
#include "store/courses/adjustments.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_reason = 500;

using Adjust = std::function<void(Connection&, const CourseAccess&, const Homework&, StudentInHomework)>;

json::object adjust(Site& site, const Caller& caller, const Fields& fields, CourseRole least,
                    const Adjust& change) {
  site.database->write([&](Connection& db) {
    const CourseAccess access = course_access(db, caller, fields, least);
    const Homework& homework = access.homework_in(fields);
    const Student student = student_in(db, access.course, fields);
    change(db, access, homework, {homework.key, student.user});
    spdlog::info("course={} homework={} adjusted for user={} by user={}", access.course.id, homework.id,
                 student.user, caller.user->id);
  });
  return show_student_term(site, caller, fields);
}

// The id of the problem that the field `problem` names, or "" without that field.
std::string overridden_problem(Site& site, const Caller& caller, const Fields& fields) {
  const CourseAccess access = course_access(site, caller, fields, CourseRole::teacher);
  if (!fields.has("problem")) return "";
  const Homework& homework = access.homework_in(fields);
  std::string id = fields.line("problem");
  if (!homework.has_problem(id)) id = find_problem(site, caller, id).problem_version.id;
  return id;
}

Decimal points_field(const Fields& fields) {
  if (!fields.has("points")) throw BadInput(message("field.missing", "points"));
  try {
    return node_of(fields.values.at("points"), {"points"}).decimal(most_points * 100);
  } catch (const BadInput& error) {
    throw with_field_names(error, "points");
  }
}

}  // namespace

bool enrol_student(Connection& db, const Caller& caller, const Course& course, const User& user,
                   const std::string& full_name, json::object details) {
  if (course.owner == user.id || user.role == Role::admin ||
      staff_roles::of_user(db, course.scope(), user.id))
    return false;
  // The roster may be an exported gradebook, whose grades must not come back as columns.
  details.erase("total");
  for (const Homework& homework : course.homework) details.erase(homework.id);
  students::enrol(
      db, course.id,
      {user.id, user.name, full_name, std::move(details), caller.is(Role::admin) ? 0 : course.now});
  return true;
}

json::object enrol_students(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const Course course = course_access(db, caller, fields, CourseRole::teacher).course;
    Diagnostics faults;
    for (const std::string& login : fields.names("logins")) {
      const std::optional<User> user = users::named(db, login);
      if (!user) {
        faults.add({}, message("account.unknown", abbreviated(login)));
      } else if (!enrol_student(db, caller, course, *user)) {
        faults.add({}, message("course.is_staff", user->name));
      }
    }
    faults.throw_if_any();
    return json::object{{"students", students::count(db, course.id)}};
  });
}

json::object remove_student(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->write([&](Connection& db) {
    const Course course = course_access(db, caller, fields, CourseRole::teacher).course;
    students::remove(db, course.id, student_in(db, course, fields).user);
    return json::object{{"students", students::count(db, course.id)}};
  });
}

json::object extend_deadline(Site& site, const Caller& caller, const Fields& fields) {
  std::vector<Message> notices;
  json::object term = adjust(
      site, caller, fields, CourseRole::assistant,
      [&](Connection& db, const CourseAccess& access, const Homework& homework, StudentInHomework whose) {
        const Millis due_at = parse_start(start_text(fields, "due"), access.course.now).moment;
        if (due_at <= homework.opens_at)
          throw BadInput(message("course.due_too_early", local_time(homework.opens_at, homework.zone)));
        const bool shortens = due_at < homework.due_at;
        if (shortens)
          notices.push_back(message("course.extension_shortens", local_time(homework.due_at, homework.zone)));
        adjustments::set_extension(
            db, whose,
            DeadlineExtension{
                due_at, shortens, {fields.maybe_line("reason", longest_reason).value_or(""), caller.id()}});
      });
  term["notices"] = json_of(notices, caller.locale);
  return term;
}

json::object cancel_extension(Site& site, const Caller& caller, const Fields& fields) {
  return adjust(site, caller, fields, CourseRole::assistant,
                [](Connection& db, const CourseAccess& /*access*/, const Homework& /*homework*/,
                   StudentInHomework whose) { adjustments::set_extension(db, whose, std::nullopt); });
}

json::object override_grade(Site& site, const Caller& caller, const Fields& fields) {
  const std::string problem = overridden_problem(site, caller, fields);
  std::vector<Message> notices;
  json::object term = adjust(
      site, caller, fields, CourseRole::teacher,
      [&](Connection& db, const CourseAccess& /*access*/, const Homework& homework, StudentInHomework whose) {
        const GradeOverride grade{points_field(fields), {fields.line("reason", longest_reason), caller.id()}};
        const auto assigned = std::ranges::find(homework.problems, problem, &AssignedProblem::id);
        if (!problem.empty() && assigned == homework.problems.end())
          throw not_found(message("course.not_assigned", problem));
        const Decimal worth = assigned == homework.problems.end() ? homework.points() : assigned->points;
        if (grade.points.millionths > worth.millionths)
          notices.push_back(message("course.above_points", to_text(grade.points), to_text(worth)));
        adjustments::set_override(db, whose, problem, grade);
      });
  term["notices"] = json_of(notices, caller.locale);
  return term;
}

json::object cancel_override(Site& site, const Caller& caller, const Fields& fields) {
  const std::string problem = overridden_problem(site, caller, fields);
  return adjust(
      site, caller, fields, CourseRole::teacher,
      [&](Connection& db, const CourseAccess& /*access*/, const Homework& /*homework*/,
          StudentInHomework whose) { adjustments::set_override(db, whose, problem, std::nullopt); });
}

}  // namespace judge
