// `contest announce` and `contest announcements`.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "service/fields.hpp"

namespace judge {
namespace {

ExitStatus run_contest_announce(Context& context, const Arguments& arguments) {
  json::object body = body_from(arguments, {"problem"});
  body["text"] = arguments.one("TEXT");
  const auto client = staff_client(context, arguments);
  const std::string path = contest_path(arguments) + "/announcements";
  if (const std::optional<std::string> number = arguments.maybe("--correct")) {
    const Id id = Fields{{{"--correct", number->substr(number->starts_with('#') ? 1 : 0)}}}.integer(
        "--correct", 1, INT64_MAX);
    return context.succeed(client->call("PATCH", path + "/" + std::to_string(id), body),
                           message("contest.corrected", id));
  }
  const Fields sent{client->call("POST", path, body)};
  return context.succeed(sent.values, message("contest.announced", sent.id()));
}

// Each is printed as it was typed, so that it can be copied and corrected.
ExitStatus run_contest_announcements(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const json::object all =
      staff_client(context, arguments)->call("GET", contest_path(arguments) + "/clarifications?public=true");
  json::array announcements;
  std::vector<std::string> texts;
  for (const Fields& each : objects_in(all.at("clarifications"))) {
    if (each.has("question")) continue;
    announcements.emplace_back(each.values);
    std::vector<std::string> head{"#" + each.line("id"),
                                  replace_all(each.line("answered_at").substr(0, 16), "T", " ") + " UTC"};
    if (each.has("label")) head.push_back(each.line("label"));
    if (each.flag("corrected")) head.push_back(console.say(message("contest.is_corrected")));
    texts.push_back(console.screen().paint(Tone::bold, join(head, " · ")) + "\n" +
                    printable(each.bytes("answer")) + "\n");
  }
  const json::object record{{"announcements", announcements}};
  if (texts.empty()) return context.succeed(record, message("contest.no_announcements"));
  return context.succeed(record, join(texts, "\n"));
}

}  // namespace

std::vector<CliCommand> contest_announcement_commands() {
  using enum Argument::Kind;
  return {{"contest", "announce", message("help.contest_announce"),
           with_target_options({contest_argument(),
                                {"TEXT", one, message("help.announcement")},
                                {"--problem", option, message("help.contest_problem"), "PROBLEM"},
                                {"--correct", option, message("help.correct"), "NUMBER"}}),
           run_contest_announce},
          {"contest", "announcements", message("help.contest_announcements"),
           with_target_options({contest_argument()}), run_contest_announcements}};
}

}  // namespace judge
