// The pages of courses. Each page of a course gets `course` for its header.
#include "base/text/text.hpp"
#include "service/accounts/roster_columns.hpp"
#include "service/accounts/roster_import.hpp"
#include "service/courses/class_mistakes.hpp"
#include "service/courses/code_comments.hpp"
#include "service/courses/course_admin.hpp"
#include "service/courses/course_queries.hpp"
#include "service/courses/gradebook.hpp"
#include "service/courses/student_admin.hpp"
#include "service/problems/problem_lists.hpp"
#include "service/similarity/homework_similarity.hpp"
#include "web/pages/page.hpp"
#include "web/pages/similarity_pages.hpp"
#include "web/pages/solve_page.hpp"

namespace judge {
namespace {

using CoursePageData = std::function<json::object(RequestContext&, const json::object& course)>;

Page course_page(const std::string& name, const std::string& address, CourseRole least,
                 CoursePageData page_data) {
  const auto all_data = [least, page_data = std::move(page_data)](RequestContext& context) {
    const CourseAccess access = course_access(context.site, context.caller, context.fields, least);
    json::object course = course_json(context.site, context.caller, access);
    course.insert({{"is_staff", access.is_staff()}, {"is_teacher", access.role == CourseRole::teacher}});
    json::object data = page_data(context, course);
    data.emplace("title", course.at("title"));
    data["course"] = std::move(course);
    return data;
  };
  return {name, all_data, "/courses/{course}" + address};
}

// A template cannot look a member up by a key, or percent-encode a value.
void add_row_cells(json::object& row, const json::array& headings) {
  json::array cells;
  for (const json::value& heading : headings) {
    const json::value* cell = row.at("details").as_object().if_contains(heading.as_string());
    cells.emplace_back(json::object{{"heading", heading}, {"text", cell == nullptr ? "" : *cell}});
  }
  row.insert({{"cells", std::move(cells)}, {"encoded", percent_encoded(row.at("login").as_string())}});
}

json::object term_data(RequestContext& context, const Fields& fields) {
  json::object term = show_student_term(context.site, context.caller, fields);
  json::array headings;
  for (const auto& detail : term.emplace("details", json::object()).first->value().as_object())
    headings.emplace_back(detail.key());
  add_row_cells(term, headings);
  return {{"term", std::move(term)}};
}

json::object course_home_data(RequestContext& context, const json::object& course) {
  if (course.at("is_staff") == true) return list_questions(context.site, context.caller, context.fields);
  return term_data(context, {{{"course", course.at("id")}, {"login", context.caller.user->name}}});
}

// "2027-03-09 23:59 +09:00" as a date picker has it.
std::string picker_value(const json::value& local_time) {
  const std::string_view text = local_time.as_string();
  return replace_all(text.substr(0, text.rfind(' ')), " ", "T");
}

json::object student_page_data(RequestContext& context, const json::object& /*course*/) {
  json::object data = term_data(context, context.fields);
  const json::object& sent = context.fields.values;
  // Each form shows what it has just been refused with, or else what is stored.
  for (json::value& each : data.at("term").at("homework").as_array()) {
    json::object& homework = each.as_object();
    if (const json::object* extension = homework.at("extension").if_object())
      homework["extend_form"] =
          json::object{{"due", picker_value(extension->at("due"))}, {"reason", extension->at("reason")}};
    if (!sent.contains("homework") || sent.at("homework") != homework.at("id")) continue;
    const bool is_override = sent.contains("points");
    homework.insert_or_assign(is_override ? "points_form" : "extend_form", sent);
    homework[is_override ? "points_refused" : "extend_refused"] = true;
    for (json::value& problem : homework.at("problems").as_array()) {
      const bool is_chosen = sent.contains("problem") && sent.at("problem") == problem.at("id");
      problem.as_object()["is_chosen"] = is_chosen;
    }
  }
  return data;
}

json::object gradebook_data(RequestContext& context, const json::object& /*course*/) {
  json::object book = show_gradebook(context.site, context.caller, context.fields);
  // The other columns are on the student's page and in the export.
  json::array& headings = book.at("columns").as_array();
  std::ranges::stable_partition(headings, [](const json::value& heading) {
    return is_among(plain_heading(heading.as_string()), section_headings);
  });
  headings.resize(std::min<std::size_t>(headings.size(), 2));
  for (json::value& row : book.at("rows").as_array()) {
    add_row_cells(row.as_object(), headings);
    json::array grades;
    for (const json::value& homework : book.at("homework").as_array()) {
      const json::value& earned = row.at("homework").at(homework.at("id").as_string());
      const bool is_blank = homework.at("status") == "upcoming" && earned == 0;
      grades.emplace_back(json::object{
          {"earned", earned},
          {"is_overridden", std::ranges::count(row.at("overridden").as_array(), homework.at("id")) > 0},
          {"level", is_blank                          ? "upcoming"
                    : earned == homework.at("points") ? "solved"
                    : earned == 0                     ? "untried"
                                                      : "partial"}});
    }
    row.as_object()["grades"] = std::move(grades);
  }
  return {{"book", std::move(book)}};
}

json::object homework_page_data(RequestContext& context, const json::object& /*course*/) {
  json::object homework = show_homework_grades(context.site, context.caller, context.fields);
  for (json::value& row : homework.at("rows").as_array()) add_row_cells(row.as_object(), {});
  return {{"homework", std::move(homework)}};
}

json::object class_mistakes_data(RequestContext& context, const json::object& course) {
  json::object data = show_class_mistakes(context.site, context.caller, context.fields);
  json::array periods;
  for (json::value homework : course.at("homework").as_array()) {
    const bool is_chosen =
        homework.at("id").as_string() == context.fields.maybe_line("homework").value_or("");
    homework.as_object()["is_chosen"] = is_chosen;
    if (homework.at("status") != "upcoming") periods.push_back(std::move(homework));
  }
  data["periods"] = std::move(periods);
  return data;
}

json::object homework_form_values(const json::object& homework) {
  std::vector<std::string> problems;
  for (const json::value& problem : homework.at("problems").as_array()) {
    const std::string points(trimmed(json_line(problem.at("points"))));
    problems.push_back(std::string(problem.at("id").as_string()) + (points == "100" ? "" : "=" + points));
  }
  json::object values = homework;
  values["opens"] = picker_value(homework.at("opens"));
  values["due"] = picker_value(homework.at("due"));
  values["problems"] = join(problems, ", ");
  return values;
}

// The form shows `params`, so those of a form that was refused come before the stored values. A new homework
// starts with the choices of the last one.
json::object homework_form_data(RequestContext& context, const json::object& course) {
  json::object data = list_problems(context.site, context.caller, {});
  json::object& params = context.fields.values;
  const json::array& all = course.at("homework").as_array();
  if (params.contains("homework")) {
    const CourseAccess access =
        course_access(context.site, context.caller, context.fields, CourseRole::teacher);
    const std::string id = access.homework_in(context.fields).id;
    for (const json::value& homework : all) {
      if (homework.at("id").as_string() != id) continue;
      data["homework"] = homework;
      const json::object stored = homework_form_values(homework.as_object());
      params.insert(stored.begin(), stored.end());
    }
  } else if (!all.empty()) {
    for (const char* key : {"zone", "help", "editorials"}) params.emplace(key, all.back().at(key));
  }
  return data;
}

json::object no_more_data(RequestContext& /*context*/, const json::object& /*course*/) { return {}; }

HttpRoute similarity_route(const std::string& name, const std::string& ending,
                           std::function<json::object(RequestContext&)> data) {
  const Page page =
      course_page(name, "/homework/{homework}/similarity" + ending, CourseRole::assistant,
                  [data = std::move(data)](RequestContext& context, const json::object& /*course*/) {
                    return data(context);
                  });
  return {"GET", page.address, Role::contestant, page_handler(page), HttpRoute::Load::compares_sources};
}

std::vector<HttpRoute> course_teacher_routes() {
  using enum HttpRoute::Load;
  const auto teachers_page = [](const std::string& name, const std::string& address, CoursePageData data) {
    return course_page(name, address, CourseRole::teacher, std::move(data));
  };
  const Role setter = Role::setter;
  const Page creation{"course_new", {}};
  const Page settings = teachers_page("course_settings", "/settings", no_more_data);
  const Page roster = teachers_page("course_roster", "/roster", no_more_data);
  const Page addition = teachers_page("course_homework_form", "/new-homework", homework_form_data);
  const Page editing = teachers_page("course_homework_form", "/homework/{homework}/edit", homework_form_data);
  const std::string one = "/courses/{course}";
  return {
      {"GET", "/new-course", setter, page_handler(creation)},
      {"POST", "/new-course", setter, form_handler(create_course, creation, "/courses/{id}"),
       takes_text_file},
      {"GET", settings.address, setter, page_handler(settings)},
      {"POST", settings.address, setter, form_handler(change_course, settings, one), takes_text_file},
      {"POST", one + "/copy", setter, form_handler(copy_course, settings, "/courses/{id}")},
      {"POST", one + "/delete", setter, form_handler(delete_course, settings, "/courses")},
      {"GET", roster.address, setter, page_handler(roster)},
      {"POST", roster.address, setter, form_handler(import_roster, roster), takes_text_file},
      {"POST", one + "/students", setter, form_handler(enrol_students, roster, one + "/gradebook")},
      {"GET", addition.address, setter, page_handler(addition)},
      {"POST", addition.address, setter, form_handler(add_homework, addition, one)},
      {"GET", editing.address, setter, page_handler(editing)},
      {"POST", editing.address, setter, form_handler(change_homework, editing, one)},
      {"POST", one + "/homework/{homework}/delete", setter, form_handler(delete_homework, editing, one)},
  };
}

}  // namespace

std::vector<HttpRoute> course_page_routes() {
  using enum Role;
  const CourseRole staff = CourseRole::assistant;
  const Page student =
      course_page("course_student", "/students/{login}", CourseRole::student, student_page_data);
  const Page submission{"submission", submission_data};
  const auto student_form = [&](UseCase& use_case) {
    return form_handler(use_case, student, student.address + "#homework-{homework}");
  };
  const auto showing = [](const Page& page) {
    return HttpRoute{"GET", page.address, contestant, page_handler(page)};
  };
  const std::string homework = "/courses/{course}/homework/{homework}";
  std::vector<HttpRoute> routes{
      {"GET", "/courses", contestant, page_handler({"courses", data_from(list_courses)})},
      showing(course_page("course", "", CourseRole::student, course_home_data)),
      showing(student),
      showing(course_page("course_gradebook", "/gradebook", staff, gradebook_data)),
      showing(course_page("course_homework", "/homework/{homework}", staff, homework_page_data)),
      showing(course_page("course_mistakes", "/mistakes", staff, class_mistakes_data)),
      similarity_route("course_similarity", "", similarity_data(show_homework_similarity)),
      similarity_route("course_similar_pair", "/{a}/{b}", similar_pair_data(show_homework_pair)),
      {"POST", homework + "/extensions/{login}", contestant, student_form(extend_deadline)},
      {"POST", homework + "/extensions/{login}/remove", contestant, student_form(cancel_extension)},
      {"POST", homework + "/overrides/{login}", setter, student_form(override_grade)},
      {"POST", homework + "/overrides/{login}/remove", setter, student_form(cancel_override)},
      {"POST", student.address + "/remove", setter,
       form_handler(remove_student, student, "/courses/{course}/gradebook")},
      {"POST", "/submissions/{id}", contestant,
       form_handler(add_comment, submission, "/submissions/{submission}#comments")},
      {"POST", "/submissions/{id}/comments/{comment}/remove", contestant,
       form_handler(delete_comment, submission, "/submissions/{submission}#comments")},
  };
  std::ranges::move(course_teacher_routes(), std::back_inserter(routes));
  return routes;
}

}  // namespace judge
