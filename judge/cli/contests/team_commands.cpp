// The commands of the `contest` group that manage teams and their members.
#include "base/text/text.hpp"
#include "cli/client/remote_client.hpp"
#include "cli/client/staff.hpp"
#include "service/fields.hpp"

namespace judge {
namespace {

ExitStatus print_teams(Context& context, const json::object& record, const std::vector<Fields>& teams) {
  Console& console = context.console();
  std::vector<std::vector<std::string>> rows;
  for (const Fields& team : teams) {
    std::vector<Message> remarks;
    if (team.has("team_code")) remarks.push_back(message("contest.team_code", team.line("team_code")));
    if (team.has("extra_time")) remarks.push_back(message("contest.extra_time", team.line("extra_time")));
    if (team.flag("disqualified")) remarks.push_back(message("contest.is_disqualified"));
    rows.push_back({team.line("name"),
                    team.has("people") ? names_with_logins(team.values.at("people"))
                                       : printable_line(join(team.names("members"), ", ")),
                    console.say(comma_separated(remarks))});
  }
  if (rows.empty()) return context.succeed(record, message("standings.nobody"));
  return context.succeed(record, table({{}, {}, {}}, rows, console.screen()));
}

// Finds a team by a member's login, or else by the team's name.
std::string id_of_team(const std::vector<Fields>& teams, const std::string& who) {
  std::vector<std::string> known;
  for (const char* key : {"members", "name"}) {
    for (const Fields& team : teams) {
      for (const std::string& name :
           team.values.at(key).is_array() ? team.names(key) : std::vector{team.line(key)}) {
        if (lower_case(name) == lower_case(who)) return team.line("id");
        if (std::ranges::count(known, name) == 0) known.push_back(name);
      }
    }
  }
  throw BadInput(with_suggestion(message("contest.not_entered", who), who, known));
}

ExitStatus run_contest_teams(Context& context, const Arguments& arguments) {
  const json::object all =
      staff_client(context, arguments)
          ->call("GET", contest_path(arguments) + "/teams?" + query_from(arguments, {"search"}));
  if (all.at("teams").as_array().empty() && arguments.has("--search"))
    return context.succeed(all, message("contest.nobody_matches"));
  return print_teams(context, all, objects_in(all.at("teams")));
}

ExitStatus run_contest_enter(Context& context, const Arguments& arguments) {
  json::object body{{"members", json_texts(arguments.all("NAME"))}};
  if (arguments.has("--team")) body["name"] = arguments.one("--team");
  const json::object entered =
      staff_client(context, arguments)->call("POST", contest_path(arguments) + "/teams", body);
  return print_teams(context, entered, objects_in(entered.at("teams")));
}

ExitStatus run_contest_team(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--disqualify", {"--reinstate"});
  arguments.refuse_together("--remove", {"--extra-time", "--name", "--disqualify", "--reinstate"});
  const auto client = staff_client(context, arguments);
  const std::string teams = contest_path(arguments) + "/teams";
  const std::string path =
      teams + "/" + id_of_team(objects_in(client->call("GET", teams).at("teams")), arguments.one("WHO"));
  if (arguments.has("--remove"))
    return context.succeed(client->call("DELETE", path), message("contest.removed"));
  json::object body = body_from(arguments, {"extra-time", "name"});
  if (arguments.has("--disqualify") || arguments.has("--reinstate"))
    body["disqualified"] = arguments.has("--disqualify");
  const json::object team = client->call("PATCH", path, body);
  return print_teams(context, team, {Fields{team}});
}

std::string member_path(const Arguments& arguments) {
  return contest_path(arguments) + "/members/" + percent_encoded(arguments.one("NAME"));
}

ExitStatus run_contest_move(Context& context, const Arguments& arguments) {
  const json::object team =
      staff_client(context, arguments)
          ->call("POST", member_path(arguments) + "/move", body_from(arguments, {"team"}));
  return print_teams(context, team, {Fields{team}});
}

ExitStatus run_contest_remove(Context& context, const Arguments& arguments) {
  return context.succeed(staff_client(context, arguments)->call("DELETE", member_path(arguments)),
                         message("contest.removed"));
}

ExitStatus run_contest_join(Context& context, const Arguments& arguments) {
  RemoteClient client(login_for(arguments.maybe("--server")), context.console());
  const json::object team =
      client.call("POST", contest_path(arguments) + (arguments.has("--virtual") ? "/virtual" : "/join"),
                  body_from(arguments, {"code", "team", "team-code"}));
  return print_teams(context, team, {Fields{team}});
}

}  // namespace

std::vector<CliCommand> contest_team_commands() {
  using enum Argument::Kind;
  const Argument team{"--team", option, message("help.team"), "NAME"};
  const Argument member{"NAME", one, message("help.user_name")};
  return {
      {"contest", "teams", message("help.contest_teams"),
       with_target_options({contest_argument(), search_option()}), run_contest_teams},
      {"contest", "enter", message("help.contest_enter"),
       with_target_options({contest_argument(), {"NAME", one_or_more, message("help.user_name")}, team}),
       run_contest_enter},
      {"contest", "team", message("help.contest_team"),
       with_target_options({contest_argument(),
                            {"WHO", one, message("help.who")},
                            {"--extra-time", option, message("help.extra_time"), "TIME"},
                            {"--name", option, message("help.team_name"), "NAME"},
                            {"--disqualify", flag, message("help.disqualify")},
                            {"--reinstate", flag, message("help.reinstate")},
                            {"--remove", flag, message("help.remove_team")}}),
       run_contest_team},
      {"contest", "move", message("help.contest_move"),
       with_target_options({contest_argument(), member, {"--team", option, message("help.move_to"), "NAME"}}),
       run_contest_move},
      {"contest", "remove", message("help.contest_remove"), with_target_options({contest_argument(), member}),
       run_contest_remove},
      {"contest",
       "join",
       message("help.contest_join"),
       {contest_argument(),
        {"--code", option, message("help.code"), "CODE"},
        team,
        {"--team-code", option, message("help.team_code"), "CODE"},
        {"--virtual", flag, message("help.virtual")},
        server_option()},
       run_contest_join}};
}

}  // namespace judge
