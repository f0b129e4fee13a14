#include <sys/stat.h>

#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "service/fields.hpp"
#include "web/pages/templates.hpp"

namespace judge {
namespace {

std::string accounts_report(const json::value& users, const Console& console) {
  std::vector<std::vector<std::string>> rows;
  for (const Fields& user : objects_in(users)) {
    rows.push_back(
        {user.line("name"),
         user.has("password") ? printable_line(user.bytes("password")) : console.say(message("roster.kept")),
         user.maybe_line("full_name").value_or(""), user.maybe_line("team").value_or("")});
  }
  return table({{console.say(message("user.username"))},
                {console.say(message("user.password"))},
                {console.say(message("user.full_name"))},
                {console.say(message("user.team"))}},
               rows, console.screen());
}

std::string slips_page(Context& context, json::object imported, const std::string& origin) {
  const Path& web = context.installation().web;
  const Locale locale = context.console().locale();
  json::object data{{"page", json::object{{"origin", origin}, {"locale", code_of(locale)}}},
                    {"style", read_file(web / "static/staff/login-slips.css", mebibytes(1))}};
  data["done"] = std::move(imported);
  return Templates(web).render("_login_slips", data, locale, "login_slips_layout");
}

// An earlier file may have the only copy of a password that this import has kept.
std::string path_for_slips(const Path& wanted, const json::object& imported) {
  const bool has_every_password = std::ranges::all_of(
      objects_in(imported.at("users")), [](const Fields& user) { return user.has("password"); });
  Path path = wanted;
  std::error_code absent;
  for (int number = 2; !has_every_password && std::filesystem::is_regular_file(path, absent); ++number)
    path.replace_filename(wanted.stem().string() + "-" + std::to_string(number) +
                          wanted.extension().string());
  return path.string();
}

ExitStatus run_user_import(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  json::object body = with_file(body_from(arguments, {"contest", "course"}), context, arguments);
  body["keep_existing"] = arguments.has("--keep-existing");
  if (arguments.has("--reissue") || arguments.has("--reissue-all"))
    body["reissue"] = arguments.has("--reissue-all") ? "all" : "unused";
  const auto client = staff_client(context, arguments);
  const json::object imported = client->call("POST", "/rosters", body);
  // These passwords cannot be retrieved later, so they are shown even if the login slips cannot be written.
  console.print(context.wants_json() ? json_line(imported) : accounts_report(imported.at("users"), console));
  if (const Fields reply{imported}; reply.has("course") && !context.wants_json())
    console.print("\n" + console.say(message("roster.enrolled", reply.line("course_title"))) + "\n");
  report_notices(imported, console);
  if (const auto slips = arguments.maybe("--slips")) {
    const std::string path = path_for_slips(*slips, imported);
    if (path != *slips) console.notice({{*slips}, message("roster.slips_kept", path)});
    const mode_t usual = umask(077);
    write_users_file(path, slips_page(context, imported, client->origin()));
    umask(usual);
    const std::string origin = client->origin();
    if (origin.find("://127.") != std::string::npos || origin.find("://localhost") != std::string::npos ||
        origin.find("://[::") != std::string::npos || origin.find("://0.0.0.0") != std::string::npos)
      console.notice({{path}, message("roster.local_address", origin)});
  }
  return ExitStatus::ok;
}

}  // namespace

CliCommand user_import_command() {
  return {"user", "import", message("help.user_import"),
          with_target_options({{"FILE", Argument::Kind::one, message("help.roster")},
                               {"--contest", Argument::Kind::option, message("help.import_contest"), "ID"},
                               {"--course", Argument::Kind::option, message("help.import_course"), "ID"},
                               {"--keep-existing", Argument::Kind::flag, message("help.keep_existing")},
                               {"--reissue", Argument::Kind::flag, message("help.reissue")},
                               {"--reissue-all", Argument::Kind::flag, message("help.reissue_all")},
                               {"--slips", Argument::Kind::option, message("help.slips"), "FILE"}}),
          run_user_import};
}

}  // namespace judge
