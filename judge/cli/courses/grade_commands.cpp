// The commands of the `course` group that are about students' work: grades, deadlines, mistakes and comments.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "cli/courses/course_report.hpp"

namespace judge {
namespace {

using CourseReport = std::string(const json::object& record, const Console& console);

ExitStatus call_and_report(Context& context, ApiClient& client, const Request& request,
                           CourseReport& report) {
  const json::object record = client.call(request);
  context.console().print(context.wants_json() ? json_line(record) : report(record, context.console()));
  report_notices(record, context.console());
  return ExitStatus::ok;
}

// Adds each of these options that was given, as a field of the query.
std::string with_fields(std::string path, const Arguments& arguments,
                        std::initializer_list<std::pair<const char*, const char*>> options) {
  for (const auto& [option, field] : options) {
    if (arguments.has(option))
      path.append(path.find('?') == std::string::npos ? "?" : "&")
          .append(field)
          .append("=")
          .append(percent_encoded(arguments.one(option)));
  }
  return path;
}

ExitStatus run_course_gradebook(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--csv", {"--canvas", "--json", "--homework"});
  arguments.refuse_together("--canvas", {"--json", "--homework"});
  const auto client = staff_client(context, arguments);
  const auto searching = [&](const std::string& path) {
    return Request{"GET", with_fields(course_path(arguments) + path, arguments, {{"--search", "q"}})};
  };
  if (arguments.has("--homework"))
    return call_and_report(context, *client,
                           searching("/homework/" + percent_encoded(arguments.one("--homework"))),
                           homework_report);
  if (!arguments.has("--csv") && !arguments.has("--canvas"))
    return call_and_report(context, *client, searching("/gradebook"), gradebook_report);
  context.console().print(
      client->fetch(searching(arguments.has("--canvas") ? "/export?format=canvas" : "/export")));
  return ExitStatus::ok;
}

ExitStatus run_course_student(Context& context, const Arguments& arguments) {
  const auto client = staff_client(context, arguments);
  const std::string login =
      arguments.has("LOGIN") ? arguments.one("LOGIN") : Fields{client->call("GET", "/me")}.line("name");
  return call_and_report(
      context, *client, {"GET", course_path(arguments) + "/students/" + percent_encoded(login)}, term_report);
}

// Sets or, with --cancel, removes an extension or an override. Prints that homework of the student's term.
ExitStatus adjust_student(Context& context, const Arguments& arguments, const std::string& kind,
                          const json::object& body) {
  const auto client = staff_client(context, arguments);
  const std::string path =
      homework_path(arguments) + "/" + kind + "/" + percent_encoded(arguments.one("LOGIN"));
  const json::object term =
      arguments.has("--cancel")
          ? client->call("DELETE", with_fields(path, arguments, {{"--problem", "problem"}}))
          : client->call("POST", path, body);
  Console& console = context.console();
  console.print(context.wants_json()
                    ? json_line(term)
                    : term_homework_report(term, lower_case(arguments.one("HOMEWORK")), console));
  report_notices(term, console);
  return ExitStatus::ok;
}

ExitStatus run_course_extend(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--cancel", {"--due", "--reason"});
  return adjust_student(context, arguments, "extensions", body_from(arguments, {"due", "reason"}));
}

ExitStatus run_course_override(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--cancel", {"--points", "--reason"});
  return adjust_student(context, arguments, "overrides",
                        body_from(arguments, {"problem", "points", "reason"}));
}

ExitStatus run_course_mistakes(Context& context, const Arguments& arguments) {
  const std::string path = with_fields(course_path(arguments) + "/mistakes", arguments,
                                       {{"--days", "days"}, {"--homework", "homework"}});
  return call_and_report(context, *staff_client(context, arguments), {"GET", path}, class_mistakes_report);
}

ExitStatus run_course_questions(Context& context, const Arguments& arguments) {
  const json::object all =
      staff_client(context, arguments)->call("GET", course_path(arguments) + "/questions");
  if (all.at("questions").as_array().empty()) return context.succeed(all, message("course.no_questions"));
  return context.succeed(all, comments_report(all.at("questions"), context.console()));
}

ExitStatus run_course_comment(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--delete", {"TEXT", "--line"});
  const auto client = staff_client(context, arguments);
  const std::string path = "/submissions/" + percent_encoded(arguments.one("SUBMISSION")) + "/comments";
  if (arguments.has("--delete"))
    client->call("DELETE", path + "/" + percent_encoded(arguments.one("--delete")));
  json::object body = body_from(arguments, {"line"});
  if (arguments.has("TEXT")) body["text"] = arguments.one("TEXT");
  if (!body.empty()) client->call("POST", path, body);
  const json::object all = client->call("GET", path);
  if (all.at("comments").as_array().empty()) return context.succeed(all, message("course.no_comments"));
  return context.succeed(all, comments_report(all.at("comments"), context.console()));
}

}  // namespace

std::vector<CliCommand> course_grade_commands() {
  using enum Argument::Kind;
  const Argument student{"LOGIN", one, message("help.student")};
  const Argument reason{"--reason", option, message("help.reason"), "TEXT"};
  const Argument cancel{"--cancel", flag, message("help.cancel_adjustment")};
  const Argument homework{"--homework", option, message("help.only_homework"), "ID"};
  return {{"course", "gradebook", message("help.course_gradebook"),
           with_target_options({course_argument(),
                                {"--csv", flag, message("help.gradebook_csv")},
                                {"--canvas", flag, message("help.gradebook_canvas")},
                                homework,
                                {"--search", option, message("help.search_students"), "TEXT"}}),
           run_course_gradebook},
          {"course", "student", message("help.course_student"),
           with_target_options({course_argument(), {"LOGIN", at_most_one, message("help.student_or_self")}}),
           run_course_student},
          {"course", "extend", message("help.course_extend"),
           with_target_options({course_argument(),
                                homework_argument(),
                                student,
                                {"--due", option, message("help.due"), "MOMENT"},
                                reason,
                                cancel}),
           run_course_extend},
          {"course", "override", message("help.course_override"),
           with_target_options({course_argument(),
                                homework_argument(),
                                student,
                                {"--points", option, message("help.points"), "N"},
                                {"--problem", option, message("help.override_problem"), "PROBLEM"},
                                reason,
                                cancel}),
           run_course_override},
          {"course", "mistakes", message("help.course_mistakes"),
           with_target_options({course_argument(), {"--days", option, message("help.days"), "N"}, homework}),
           run_course_mistakes},
          {"course", "questions", message("help.course_questions"), with_target_options({course_argument()}),
           run_course_questions},
          {"course", "comment", message("help.course_comment"),
           with_target_options({{"SUBMISSION", one, message("help.commented_submission")},
                                {"TEXT", at_most_one, message("help.comment_text")},
                                {"--line", option, message("help.comment_line"), "N"},
                                {"--delete", option, message("help.delete_comment"), "NUMBER"}}),
           run_course_comment}};
}

}  // namespace judge
