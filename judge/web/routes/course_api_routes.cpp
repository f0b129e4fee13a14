// The API of courses. A role in a course needs no role on the site, so the use cases make most of the checks.
#include "service/courses/class_mistakes.hpp"
#include "service/courses/code_comments.hpp"
#include "service/courses/course_admin.hpp"
#include "service/courses/course_queries.hpp"
#include "service/courses/gradebook.hpp"
#include "service/courses/gradebook_sheet.hpp"
#include "service/courses/student_admin.hpp"
#include "service/similarity/homework_similarity.hpp"
#include "web/routes/route.hpp"

namespace judge {

std::vector<HttpRoute> course_api_routes() {
  using enum HttpRoute::Load;
  using enum Role;
  const std::string course = "/api/v1/courses/{course}";
  const std::string homework = course + "/homework/{homework}";
  const std::string comments = "/api/v1/submissions/{id}/comments";
  return {
      {"GET", "/api/v1/courses", contestant, json_handler(list_courses)},
      {"GET", course, contestant, json_handler(show_course)},
      {"GET", course + "/students/{login}", contestant, json_handler(show_student_term)},
      {"GET", comments, contestant, json_handler(list_comments)},
      {"POST", comments, contestant, json_handler(add_comment, 201)},
      {"DELETE", comments + "/{comment}", contestant, json_handler(delete_comment)},

      {"GET", course + "/gradebook", contestant, json_handler(show_gradebook)},
      {"GET", course + "/export", contestant, file_handler(export_gradebook, "text/csv; charset=utf-8")},
      {"GET", course + "/mistakes", contestant, json_handler(show_class_mistakes)},
      {"GET", course + "/questions", contestant, json_handler(list_questions)},
      {"GET", homework, contestant, json_handler(show_homework_grades)},
      {"GET", homework + "/similarity", contestant, json_handler(show_homework_similarity), compares_sources},
      {"GET", homework + "/similarity/{a}/{b}", contestant, json_handler(show_homework_pair),
       compares_sources},
      {"POST", homework + "/extensions/{login}", contestant, json_handler(extend_deadline)},
      {"DELETE", homework + "/extensions/{login}", contestant, json_handler(cancel_extension)},

      {"POST", "/api/v1/courses", setter, json_handler(create_course, 201), takes_text_file},
      {"PATCH", course, setter, json_handler(change_course), takes_text_file},
      {"DELETE", course, setter, json_handler(delete_course)},
      {"GET", course + "/file", setter, file_handler(file_of_course, "application/yaml")},
      {"POST", course + "/copy", setter, json_handler(copy_course, 201)},
      {"POST", course + "/students", setter, json_handler(enrol_students)},
      {"DELETE", course + "/students/{login}", setter, json_handler(remove_student)},
      {"POST", course + "/homework", setter, json_handler(add_homework, 201)},
      {"PATCH", homework, setter, json_handler(change_homework)},
      {"DELETE", homework, setter, json_handler(delete_homework)},
      {"POST", homework + "/overrides/{login}", setter, json_handler(override_grade)},
      {"DELETE", homework + "/overrides/{login}", setter, json_handler(cancel_override)},
  };
}

}  // namespace judge
