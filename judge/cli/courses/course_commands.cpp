// The commands of the `course` group that make, change and show a course and its homework.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "cli/courses/course_report.hpp"

namespace judge {
namespace {

ExitStatus print_course(Context& context, const ApiClient& client, const json::object& course) {
  Console& console = context.console();
  console.print(context.wants_json() ? json_line(course) : course_report({course}, client.origin(), console));
  report_notices(course, console);
  return ExitStatus::ok;
}

ExitStatus call_and_show_course(Context& context, const Arguments& arguments, const std::string& method,
                                const std::string& path, const json::object& body = {}) {
  const auto client = staff_client(context, arguments);
  return print_course(context, *client, client->call(method, path, body));
}

ExitStatus run_course_create(Context& context, const Arguments& arguments) {
  return call_and_show_course(context, arguments, "POST", "/courses", with_file({}, context, arguments));
}

ExitStatus run_course_list(Context& context, const Arguments& arguments) {
  const json::object all = staff_client(context, arguments)->call("GET", "/courses");
  if (all.at("courses").as_array().empty()) return context.succeed(all, message("course.none_yet"));
  return context.succeed(all, course_list_report(all, context.console()));
}

ExitStatus run_course_show(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--file", {"--json"});
  if (!arguments.has("--file"))
    return call_and_show_course(context, arguments, "GET", course_path(arguments));
  context.console().print(
      printable(staff_client(context, arguments)->fetch({"GET", course_path(arguments) + "/file"})));
  return ExitStatus::ok;
}

ExitStatus run_course_set(Context& context, const Arguments& arguments) {
  json::object body =
      body_from(arguments, {"title", "teachers", "assistants", "late-per-day", "late-at-most"});
  if (arguments.has("--no-late")) body["late"] = "none";
  if (arguments.has("FILE")) body = with_file(std::move(body), context, arguments);
  return call_and_show_course(context, arguments, "PATCH", course_path(arguments), body);
}

ExitStatus run_course_homework(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--remove",
                            {"--title", "--opens", "--due", "--problems", "--give", "--editorials"});
  const auto client = staff_client(context, arguments);
  if (arguments.has("--remove"))
    return print_course(
        context, *client,
        client->call("DELETE", homework_path(arguments) + (arguments.has("--force") ? "?force=true" : "")));
  json::object body = body_from(arguments, {"title", "opens", "due", "problems", "editorials"});
  if (arguments.has("--give")) body["help"] = arguments.one("--give");
  const std::string id = lower_case(arguments.one("HOMEWORK"));
  const bool is_new =
      std::ranges::none_of(objects_in(client->call("GET", course_path(arguments)).at("homework")),
                           [&](const Fields& homework) { return homework.line("id") == id; });
  // Without its problems it is more likely a mistyped id than a new homework.
  if (!is_new || !arguments.has("--problems"))
    return print_course(context, *client, client->call("PATCH", homework_path(arguments), body));
  body["id"] = id;
  return print_course(context, *client, client->call("POST", course_path(arguments) + "/homework", body));
}

ExitStatus run_course_copy(Context& context, const Arguments& arguments) {
  json::object body = body_from(arguments, {"title", "shift", "starts"});
  body["id"] = arguments.one("NEW");
  return call_and_show_course(context, arguments, "POST", course_path(arguments) + "/copy", body);
}

ExitStatus run_course_enrol(Context& context, const Arguments& arguments) {
  const Fields reply{staff_client(context, arguments)
                         ->call("POST", course_path(arguments) + "/students",
                                {{"logins", json_texts(arguments.all("LOGIN"))}})};
  return context.succeed(reply.values, message("course.student_count", reply.id("students")));
}

ExitStatus run_course_drop(Context& context, const Arguments& arguments) {
  const Fields reply{
      staff_client(context, arguments)
          ->call("DELETE", course_path(arguments) + "/students/" + percent_encoded(arguments.one("LOGIN")))};
  return context.succeed(reply.values, message("course.student_count", reply.id("students")));
}

ExitStatus run_course_delete(Context& context, const Arguments& arguments) {
  const std::string path = course_path(arguments) + (arguments.has("--force") ? "?force=true" : "");
  return context.succeed(staff_client(context, arguments)->call("DELETE", path), message("course.deleted"));
}

std::vector<Argument> homework_arguments() {
  using enum Argument::Kind;
  return with_target_options({course_argument(),
                              homework_argument(),
                              {"--title", option, message("help.course_title"), "TEXT"},
                              {"--opens", option, message("help.opens"), "MOMENT"},
                              {"--due", option, message("help.due"), "MOMENT"},
                              {"--problems", option, message("help.homework_problems"), "LIST"},
                              {"--give", option, message("help.give"), "none|counterexample|line|fix"},
                              {"--editorials", option, message("help.editorials"), "always|due|closed|never"},
                              {"--remove", flag, message("help.remove_homework")},
                              {"--force", flag, message("help.force_homework")}});
}

}  // namespace

std::vector<CliCommand> course_commands() {
  using enum Argument::Kind;
  const Argument title{"--title", option, message("help.course_title"), "TEXT"};
  return {
      {"course", "create", message("help.course_create"),
       with_target_options({{"FILE", one, message("help.course_file")}}), run_course_create},
      {"course", "list", message("help.course_list"), with_target_options({}), run_course_list},
      {"course", "show", message("help.course_show"),
       with_target_options({course_argument(), {"--file", flag, message("help.as_course_file")}}),
       run_course_show},
      {"course", "set", message("help.course_set"),
       with_target_options({course_argument(),
                            {"FILE", at_most_one, message("help.course_file")},
                            title,
                            {"--teachers", option, message("help.teachers"), "LOGINS"},
                            {"--assistants", option, message("help.assistants"), "LOGINS"},
                            {"--late-per-day", option, message("help.late_per_day"), "PERCENT"},
                            {"--late-at-most", option, message("help.late_at_most"), "TIME"},
                            {"--no-late", flag, message("help.no_late")}}),
       run_course_set},
      {"course", "homework", message("help.course_homework"), homework_arguments(), run_course_homework},
      {"course", "enrol", message("help.course_enrol"),
       with_target_options({course_argument(), {"LOGIN", one_or_more, message("help.student")}}),
       run_course_enrol},
      {"course", "drop", message("help.course_drop"),
       with_target_options({course_argument(), {"LOGIN", one, message("help.student")}}), run_course_drop},
      {"course", "copy", message("help.course_copy"),
       with_target_options({course_argument(),
                            {"NEW", one, message("help.new_course")},
                            {"--starts", option, message("help.starts"), "DATE"},
                            {"--shift", option, message("help.shift"), "TIME"},
                            title}),
       run_course_copy},
      {"course", "delete", message("help.course_delete"),
       with_target_options({course_argument(), {"--force", flag, message("help.force_course")}}),
       run_course_delete}};
}

}  // namespace judge
