#include "service/courses/course_access.hpp"

#include "base/text/text.hpp"
#include "store/tables/contests.hpp"

namespace judge {
namespace {

std::optional<CourseRole> role_in_course(Connection& db, const Caller& caller, const Course& course) {
  if (caller.manages(course.owner)) return CourseRole::teacher;
  if (!caller.id()) return std::nullopt;
  if (const std::optional<StaffRole> role = staff_roles::of_user(db, course.scope(), *caller.id()))
    return role == StaffRole::organiser && caller.is(Role::setter) ? CourseRole::teacher
                                                                   : CourseRole::assistant;
  if (students::list(db, course.id, caller.id()).empty()) return std::nullopt;
  return CourseRole::student;
}

// The class's results would show them what the contest's freeze hides.
void refuse_while_competing(Connection& db, const Caller& caller, const Course& course) {
  if (caller.is(Role::setter)) return;
  for (const std::string& problem : contests::competed_problems(db, caller.account())) {
    if (std::ranges::any_of(course.homework, [&](const Homework& each) {
          return each.opens_at <= course.now && each.has_problem(problem);
        }))
      throw forbidden(message("course.competing"));
  }
}

}  // namespace

const Homework& CourseAccess::homework_in(const Fields& fields) const {
  const std::string id = lower_case(fields.line("homework"));
  if (const Homework* found = course.find_homework(id)) return *found;
  std::vector<std::string> known(course.homework.size());
  std::ranges::transform(course.homework, known.begin(), &Homework::id);
  const Message unknown = message("course.unknown_homework", id);
  throw not_found(known.empty() ? unknown : with_suggestion(unknown, id, known));
}

std::optional<CourseAccess> find_course_access(Connection& db, const Caller& caller,
                                               std::string_view course) {
  std::optional<Course> found = courses::with_id(db, course);
  const std::optional<CourseRole> role = found ? role_in_course(db, caller, *found) : std::nullopt;
  return role ? std::optional(CourseAccess{std::move(*found), *role}) : std::nullopt;
}

CourseAccess course_access(Connection& db, const Caller& caller, const Fields& fields, CourseRole least) {
  caller.require(Role::contestant);
  std::optional<CourseAccess> access = find_course_access(db, caller, lower_case(fields.line("course")));
  if (!access) throw not_found(message("course.unknown", fields.line("course")));
  if (access->role < least)
    throw forbidden(least == CourseRole::teacher ? message("course.teachers_only")
                                                 : message("course.staff_only"));
  if (least == CourseRole::assistant) refuse_while_competing(db, caller, access->course);
  return std::move(*access);
}

CourseAccess course_access(Site& site, const Caller& caller, const Fields& fields, CourseRole least) {
  return site.database->read([&](Connection& db) { return course_access(db, caller, fields, least); });
}

Student student_in(Connection& db, const Course& course, const Fields& fields) {
  const std::string login = fields.line("login");
  std::vector<Student> found = students::list(db, course.id, users::named(db, login).value_or(User()).id);
  if (found.empty()) throw not_found(message("course.not_enrolled", login));
  return std::move(found[0]);
}

}  // namespace judge
