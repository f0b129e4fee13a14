#include "service/courses/course_admin.hpp"

#include <spdlog/spdlog.h>

#include "service/accounts/listed_users.hpp"
#include "service/courses/course_file.hpp"
#include "service/courses/course_queries.hpp"
#include "service/problems/problem_queries.hpp"
#include "store/courses/adjustments.hpp"

namespace judge {
namespace {

std::vector<User> staff_named(Connection& db, const Course& course,
                              const std::optional<std::vector<PlacedName>>& names, Role least,
                              const std::vector<User>& taken, Diagnostics& faults) {
  const auto objection = [&](const User& user) -> std::optional<Message> {
    if (user.role < least) return message("course.teacher_not_setter", user.name);
    if (!students::list(db, course.id, user.id).empty()) return message("course.is_student", user.name);
    if (std::ranges::count(taken, user.id, &User::id) > 0) return message("contest.listed_twice", user.name);
    return std::nullopt;
  };
  return names ? listed_users(db, *names, objection, faults) : std::vector<User>();
}

void save_plan(Connection& db, const CoursePlan& plan, Diagnostics& faults) {
  const Course& course = plan.course;
  const auto teachers = staff_named(db, course, plan.teachers, Role::setter, {}, faults);
  const auto assistants = staff_named(db, course, plan.assistants, Role::contestant, teachers, faults);
  faults.throw_if_any();
  courses::save(db, course);
  if (plan.teachers) staff_roles::set_holders(db, course.scope(), StaffRole::organiser, teachers);
  if (plan.assistants) staff_roles::set_holders(db, course.scope(), StaffRole::assistant, assistants);
}

bool has_adjustments(Connection& db, const Course& course, const Homework& homework) {
  return std::ranges::any_of(adjustments::list(db, course.id),
                             [&](const auto& entry) { return entry.first.homework == homework.key; });
}

// A mistyped id in a file, or a file from before a homework was added, would otherwise delete that homework.
void refuse_lost_homework(const Course& before, const Course& after, Diagnostics& faults) {
  for (const Homework& old : before.homework) {
    if (after.find_homework(old.id) == nullptr) faults.add({}, message("course.homework_left_out", old.id));
  }
}

void note_effects(const Course& before, CoursePlan& plan) {
  for (const Homework& homework : plan.course.homework) {
    const Homework* old = before.find_homework(homework.id);
    if (old == nullptr && homework.due_at < before.now)
      plan.notices.push_back(message("course.due_already", homework.id));
    if (old == nullptr || old->opens_at > before.now) continue;
    for (const AssignedProblem& problem : old->problems) {
      if (!homework.has_problem(problem.id))
        plan.notices.push_back(message("course.problem_removed", homework.id, problem.id));
    }
    // A form sends whole seconds.
    if (homework.opens_at >= old->opens_at + 1000)
      plan.notices.push_back(
          message("course.opens_later", homework.id, local_time(homework.opens_at, homework.zone)));
  }
}

// A problem that the course has already may stay, whoever added it.
std::string assigned_id(const Course& course, const std::vector<LoadedVersion>& assignable,
                        const PlacedName& name) {
  for (const Homework& homework : course.homework) {
    if (homework.has_problem(name.text)) return name.text;
  }
  return problem_among(assignable, name).id;
}

enum class CourseWrite { creates, changes };
using PlanEdit = std::function<void(Connection&, const CourseAccess&, const CourseReader&)>;

// Reads the course, edits it and stores it in one transaction. Errors that are in fields get their names.
json::object write_course(Site& site, const Caller& caller, const Fields& fields, CourseWrite kind,
                          std::string_view field_keys, const PlanEdit& edit) {
  caller.require(kind == CourseWrite::creates ? Role::setter : Role::contestant);
  const std::vector<LoadedVersion> assignable = assignable_problems(site, caller);
  const CoursePlan saved = site.database->write([&](Connection& db) {
    const CourseAccess access =
        kind == CourseWrite::changes
            ? course_access(db, caller, fields, CourseRole::teacher)
            : CourseAccess{{.owner = caller.id(), .now = db.now()}, CourseRole::teacher};
    CoursePlan plan{access.course};
    Diagnostics faults;
    edit(db, access, {plan, faults, [&](const PlacedName& name) {
                        return assigned_id(access.course, assignable, name);
                      }});
    if (kind == CourseWrite::creates && courses::with_id(db, plan.course.id))
      faults.add(plan.id_place, message("course.id_taken", plan.course.id));
    try {
      save_plan(db, plan, faults);
    } catch (const BadInput& error) {
      throw field_keys.empty() ? error : with_field_names(error, field_keys);
    }
    note_effects(access.course, plan);
    return plan;
  });
  spdlog::info("course={} saved by user={}", saved.course.id, caller.user->id);
  json::object record = course_json(site, caller, {saved.course, CourseRole::teacher});
  record["notices"] = json_of(saved.notices, caller.locale);
  return record;
}

std::optional<Yaml> course_file_in(const Site& site, const Fields& fields) {
  std::optional<Yaml> file = file_in(fields, std::string(course_keys) + " late_per_day late_at_most",
                                     "course.yaml", site.settings().yaml);
  if (file) file->require_format(1);
  return file;
}

// In whole days, from the field `shift`, or from `starts`, the date on which the first homework is to open.
std::int64_t days_to_shift(const Course& course, const Fields& fields) {
  if (fields.has("shift") && fields.has("starts"))
    throw BadInput(message("usage.conflict", "shift", "starts"));
  if (fields.has("shift")) {
    const Duration shift = fields.duration("shift", {}, std::chrono::days(3660));
    if (shift % std::chrono::days(1) != Duration())
      throw BadInput(message("field.bad", "shift", message("course.whole_days")));
    return shift / std::chrono::days(1);
  }
  if (course.homework.empty()) return 0;
  if (!fields.has("starts")) throw BadInput(message("course.needs_shift"));
  const Homework& first = *std::ranges::min_element(course.homework, {}, &Homework::opens_at);
  const std::optional<std::int64_t> days = days_until(first.opens_at, first.zone, fields.line("starts"));
  if (!days) throw BadInput(message("field.bad", "starts", message("course.a_date")));
  return *days;
}

void copy_into_plan(Connection& db, const Course& original, const Fields& fields, CoursePlan& plan) {
  const std::int64_t days = days_to_shift(original, fields);
  plan.course.title = fields.maybe_line("title", longest_title).value_or(original.title);
  plan.course.late = original.late;
  for (Homework homework : original.homework) {
    homework.opens_at = days_later(homework.opens_at, homework.zone, days);
    homework.due_at = days_later(homework.due_at, homework.zone, days);
    plan.course.homework.push_back(std::move(homework));
  }
  std::vector<User> teachers = staff_roles::holders(db, original.scope(), StaffRole::organiser);
  if (original.owner && std::ranges::count(teachers, *original.owner, &User::id) == 0)
    teachers.push_back(users::with_id(db, *original.owner).value());
  std::vector<PlacedName>& names = plan.teachers.emplace();
  for (const User& teacher : teachers) {
    if (teacher.id != plan.course.owner && teacher.role >= Role::setter) names.push_back({teacher.name});
  }
}

}  // namespace

json::object create_course(Site& site, const Caller& caller, const Fields& fields) {
  const std::optional<Yaml> file = course_file_in(site, fields);
  return write_course(site, caller, fields, CourseWrite::creates, file ? "" : course_keys,
                      [&](Connection& /*db*/, const CourseAccess& /*access*/, const CourseReader& reader) {
                        reader.read_whole(file ? *file : course_node(fields, {}));
                      });
}

json::object change_course(Site& site, const Caller& caller, const Fields& fields) {
  const std::optional<Yaml> file = course_file_in(site, fields);
  return write_course(site, caller, fields, CourseWrite::changes, file ? "" : course_keys,
                      [&](Connection& /*db*/, const CourseAccess& access, const CourseReader& reader) {
                        if (!file) return reader.read_changes(course_node(fields, access.course.late));
                        reader.read_whole(*file);
                        refuse_lost_homework(access.course, reader.plan.course, reader.faults);
                      });
}

json::object copy_course(Site& site, const Caller& caller, const Fields& fields) {
  course_access(site, caller, fields, CourseRole::teacher);
  return write_course(site, caller, fields, CourseWrite::creates, course_keys,
                      [&](Connection& db, const CourseAccess& /*access*/, const CourseReader& reader) {
                        CoursePlan& plan = reader.plan;
                        copy_into_plan(db, course_access(db, caller, fields, CourseRole::teacher).course,
                                       fields, plan);
                        const Yaml id = Yaml::scalar({"id"}, fields.line("id"));
                        plan.id_place = id.where();
                        reader.faults.attempt([&] { plan.course.id = id_in(id); });
                      });
}

json::object delete_course(Site& site, const Caller& caller, const Fields& fields) {
  site.database->write([&](Connection& db) {
    const Course course = course_access(db, caller, fields, CourseRole::teacher).course;
    if (students::count(db, course.id) > 0 && !fields.flag("force"))
      throw conflict(message("course.has_students"));
    courses::remove(db, course);
    spdlog::info("course={} deleted by user={}", course.id, caller.user->id);
  });
  return {{"deleted", true}};
}

NamedFile file_of_course(Site& site, const Caller& caller, const Fields& fields) {
  return site.database->read([&](Connection& db) {
    const Course course = course_access(db, caller, fields, CourseRole::teacher).course;
    return NamedFile{course.id + ".yaml",
                     course_file_text(course, staff_roles::holders(db, course.scope(), StaffRole::organiser),
                                      staff_roles::holders(db, course.scope(), StaffRole::assistant))};
  });
}

json::object add_homework(Site& site, const Caller& caller, const Fields& fields) {
  return write_course(site, caller, fields, CourseWrite::changes, homework_keys,
                      [&](Connection& /*db*/, const CourseAccess& /*access*/, const CourseReader& reader) {
                        reader.add_homework(homework_node(fields));
                      });
}

json::object change_homework(Site& site, const Caller& caller, const Fields& fields) {
  return write_course(site, caller, fields, CourseWrite::changes, homework_keys,
                      [&](Connection& /*db*/, const CourseAccess& access, const CourseReader& reader) {
                        reader.change_homework(access.homework_in(fields).id, homework_node(fields));
                      });
}

json::object delete_homework(Site& site, const Caller& caller, const Fields& fields) {
  return write_course(site, caller, fields, CourseWrite::changes, "",
                      [&](Connection& db, const CourseAccess& access, const CourseReader& reader) {
                        const Homework& homework = access.homework_in(fields);
                        if (has_adjustments(db, access.course, homework) && !fields.flag("force"))
                          throw conflict(message("course.has_adjustments"));
                        std::erase_if(reader.plan.course.homework,
                                      [&](const Homework& each) { return each.id == homework.id; });
                      });
}

}  // namespace judge
