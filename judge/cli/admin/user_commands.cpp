// The `user` group. Each is one call of the API.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "service/fields.hpp"

namespace judge {
namespace {

Argument name_argument() { return {"NAME", Argument::Kind::one, message("help.user_name")}; }
Argument role_option() {
  return {"--role", Argument::Kind::option, message("help.role"), "contestant|setter|admin"};
}

std::string path_of_user(const Arguments& arguments) {
  return "/users/" + percent_encoded(arguments.one("NAME"));
}

ExitStatus print_account(Context& context, const json::object& record) {
  Console& console = context.console();
  std::vector<std::vector<std::string>> rows;
  for (const auto& [key, label] : {std::pair{"name", message("user.username")},
                                   {"role", message("user.role")},
                                   {"password", message("user.password")},
                                   {"token", message("user.token")},
                                   {"url", message("user.link")}}) {
    if (record.contains(key))
      rows.push_back(
          {console.screen().paint(Tone::dim, console.say(label)), printable_line(Fields{record}.bytes(key))});
  }
  if (Fields{record}.flag("disabled")) rows.push_back({"", console.say(message("user.disabled"))});
  return context.succeed(record, table({{}, {}}, rows, console.screen()));
}

ExitStatus run_user_add(Context& context, const Arguments& arguments) {
  json::object body = body_from(arguments, {"role"});
  body["name"] = arguments.one("NAME");
  return print_account(context, staff_client(context, arguments)->call("POST", "/users", body));
}

ExitStatus run_user_list(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const auto client = staff_client(context, arguments);
  json::array all;
  const std::string path = "/users?" + query_from(arguments, {"search"}) + "after=";
  for (Fields page{client->call("GET", path)};;
       page = {client->call("GET", path + percent_encoded(page.bytes("next_after")))}) {
    std::ranges::copy(page.values.at("users").as_array(), std::back_inserter(all));
    if (!page.has("next_after")) break;
  }
  std::vector<std::vector<std::string>> rows;
  for (const Fields& user : objects_in(all)) {
    rows.push_back({user.line("name"), user.line("role"), user.maybe_line("full_name").value_or(""),
                    user.flag("disabled") ? console.say(message("user.disabled")) : ""});
  }
  const std::vector<Column> columns{{console.say(message("user.username"))},
                                    {console.say(message("user.role"))},
                                    {console.say(message("user.full_name"))},
                                    {}};
  return context.succeed({{"users", all}}, table(columns, rows, console.screen()));
}

ExitStatus run_user_set(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--disable", {"--enable"});
  json::object body = body_from(arguments, {"role"});
  if (arguments.has("--disable") || arguments.has("--enable")) body["disabled"] = arguments.has("--disable");
  return print_account(context,
                       staff_client(context, arguments)->call("PATCH", path_of_user(arguments), body));
}

ExitStatus run_user_reset(Context& context, const Arguments& arguments) {
  return print_account(context,
                       staff_client(context, arguments)->call("POST", path_of_user(arguments) + "/password"));
}

ExitStatus run_user_invite(Context& context, const Arguments& arguments) {
  const auto client = staff_client(context, arguments);
  json::object record = client->call("POST", "/invitations", body_from(arguments, {"role", "uses"}));
  record["url"] = client->origin() + Fields{record}.bytes("path");
  return print_account(context, record);
}

}  // namespace

std::vector<CliCommand> user_commands() {
  const Argument disable{"--disable", Argument::Kind::flag, message("help.disable")};
  const Argument enable{"--enable", Argument::Kind::flag, message("help.enable")};
  const Argument uses{"--uses", Argument::Kind::option, message("help.uses"), "N"};
  return {
      {"user", "add", message("help.user_add"), with_target_options({name_argument(), role_option()}),
       run_user_add},
      {"user", "list", message("help.user_list"), with_target_options({search_option()}), run_user_list},
      {"user", "set", message("help.user_set"),
       with_target_options({name_argument(), role_option(), disable, enable}), run_user_set},
      {"user", "reset", message("help.user_reset"), with_target_options({name_argument()}), run_user_reset},
      {"user", "invite", message("help.user_invite"), with_target_options({role_option(), uses}),
       run_user_invite}};
}

}  // namespace judge
