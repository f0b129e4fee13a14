// The commands of the `contest` group that make, change and show a contest.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "service/fields.hpp"

namespace judge {
namespace {

Message state_of_contest(const Fields& contest) {
  const std::string status = contest.line("status");
  const Message state = status == "over"      ? message("contest.status_over")
                        : status == "running" ? message("contest.status_running")
                                              : message("contest.status_upcoming");
  return contest.flag("frozen") ? message("text.comma", state, message("contest.status_frozen")) : state;
}

std::string contest_report(const Fields& contest, const std::string& origin, const Console& console) {
  const Screen& screen = console.screen();
  std::vector<std::vector<std::string>> rows;
  for (const auto& [key, label] : {std::pair{"start", message("contest.label_start")},
                                   {"end", message("contest.label_end")},
                                   {"freeze", message("contest.label_freeze")},
                                   {"scoring", message("contest.label_scoring")},
                                   {"entry", message("contest.label_entry")},
                                   {"code", message("contest.label_code")}}) {
    if (contest.has(key)) rows.push_back({screen.paint(Tone::dim, console.say(label)), contest.line(key)});
  }
  if (contest.flag("for_teams"))
    rows.push_back({screen.paint(Tone::dim, console.say(message("contest.label_team_size"))),
                    contest.line("team_size")});
  if (contest.has("organisers") && !contest.values.at("organisers").as_array().empty())
    rows.push_back({screen.paint(Tone::dim, console.say(message("contest.label_organisers"))),
                    names_with_logins(contest.values.at("organisers"))});
  rows.push_back({screen.paint(Tone::dim, console.say(message("user.link"))),
                  origin + "/contests/" + contest.line("id")});
  std::vector<std::vector<std::string>> problems;
  for (const Fields& problem : objects_in(contest.values.at("problems"))) {
    problems.push_back({problem.line("label"), problem.line("id"), printable_line(problem.bytes("title")),
                        problem.has("newer_version")
                            ? console.say(message("contest.newer_version", problem.id("version"),
                                                  problem.id("newer_version")))
                            : ""});
  }
  return screen.paint(Tone::bold, contest.line("title")) + " · " + console.say(state_of_contest(contest)) +
         "\n" + table({{}, {}}, rows, screen, "  ") + "\n" + table({{}, {}, {}, {}}, problems, screen, "  ");
}

ExitStatus call_and_show(Context& context, const Arguments& arguments, const std::string& method,
                         const std::string& path, const json::object& body = {}) {
  Console& console = context.console();
  const auto client = staff_client(context, arguments);
  const json::object record = client->call(method, path, body);
  console.print(context.wants_json() ? json_line(record)
                                     : contest_report({record}, client->origin(), console));
  report_notices(record, console);
  return ExitStatus::ok;
}

ExitStatus run_contest_create(Context& context, const Arguments& arguments) {
  return call_and_show(context, arguments, "POST", "/contests", with_file({}, context, arguments));
}

ExitStatus run_contest_list(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const json::object all = staff_client(context, arguments)->call("GET", "/contests");
  std::vector<std::vector<std::string>> rows;
  for (const Fields& contest : objects_in(all.at("contests"))) {
    rows.push_back({contest.line("id"), contest.line("title"), contest.line("start"),
                    contest.line("duration"), console.say(state_of_contest(contest))});
  }
  if (rows.empty()) return context.succeed(all, message("contest.none_yet"));
  return context.succeed(all, table({{}, {}, {}, {}, {}}, rows, console.screen()));
}

ExitStatus run_contest_set(Context& context, const Arguments& arguments) {
  return call_and_show(context, arguments, "PATCH", contest_path(arguments),
                       body_from(arguments, {"title", "start", "duration", "extend", "freeze", "penalty",
                                             "allow-explanations", "problems", "scoring", "entry", "code",
                                             "team-size", "fresh-tests", "organisers"}));
}

ExitStatus run_contest_pin(Context& context, const Arguments& arguments) {
  const auto client = staff_client(context, arguments);
  json::object body;
  if (arguments.has("--to")) body["version"] = arguments.one("--to");
  const Fields pinned{client->call(
      "POST", contest_path(arguments) + "/problems/" + percent_encoded(arguments.one("PROBLEM")) + "/pin",
      body)};
  return context.succeed(pinned.values, message("contest.pinned", pinned.line("problem"),
                                                pinned.id("version"), pinned.id("rejudging")));
}

ExitStatus run_contest_delete(Context& context, const Arguments& arguments) {
  return context.succeed(staff_client(context, arguments)->call("DELETE", contest_path(arguments)),
                         message("contest.deleted"));
}

}  // namespace

std::vector<CliCommand> contest_commands() {
  using enum Argument::Kind;
  const auto showing_after = [](const std::string& method, const std::string& action) {
    return [=](Context& context, const Arguments& arguments) {
      return call_and_show(context, arguments, method, contest_path(arguments) + action);
    };
  };
  const std::vector<Argument> only_id = with_target_options({contest_argument()});
  return {
      {"contest", "create", message("help.contest_create"),
       with_target_options({{"FILE", one, message("help.contest_file")}}), run_contest_create},
      {"contest", "list", message("help.contest_list"), with_target_options({}), run_contest_list},
      {"contest", "show", message("help.contest_show"), only_id, showing_after("GET", "")},
      {"contest", "set", message("help.contest_set"),
       with_target_options(
           {contest_argument(),
            {"--extend", option, message("help.extend"), "TIME"},
            {"--duration", option, message("help.duration"), "TIME"},
            {"--start", option, message("help.start"), "WHEN"},
            {"--freeze", option, message("help.freeze"), "TIME"},
            {"--penalty", option, message("help.penalty"), "TIME"},
            {"--title", option, message("help.title"), "TEXT"},
            {"--allow-explanations", option, message("help.allow_explanations"), "true|false"},
            {"--problems", option, message("help.set_problems"), "LIST"},
            {"--scoring", option, message("help.set_scoring"), "icpc|ioi"},
            {"--entry", option, message("help.set_entry"), "open|code|roster"},
            {"--code", option, message("help.set_code"), "CODE"},
            {"--team-size", option, message("help.set_team_size"), "N"},
            {"--fresh-tests", option, message("help.set_fresh_tests"), "true|false"},
            {"--organisers", option, message("help.set_organisers"), "LIST"}}),
       run_contest_set},
      {"contest", "pin", message("help.contest_pin"),
       with_target_options({contest_argument(),
                            {"PROBLEM", one, message("help.contest_problem")},
                            {"--to", option, message("help.pin_to"), "VERSION"}}),
       run_contest_pin},
      {"contest", "end", message("help.contest_end"), only_id, showing_after("POST", "/end")},
      {"contest", "unfreeze", message("help.contest_unfreeze"), only_id, showing_after("POST", "/unfreeze")},
      {"contest", "delete", message("help.contest_delete"), only_id, run_contest_delete}};
}

}  // namespace judge
