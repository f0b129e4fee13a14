#include <sys/resource.h>

#include <future>

#include <spdlog/spdlog.h>

#include "cli/admin/daemon.hpp"
#include "cli/client/logins.hpp"
#include "cli/context.hpp"
#include "service/accounts/user_admin.hpp"
#include "service/jobs/worker.hpp"
#include "service/problems/publications.hpp"
#include "web/app.hpp"
#include "web/http/server.hpp"

namespace judge {
namespace {

ExitStatus print_routes(Console& console) {
  json::array routes;
  for (const HttpRoute& route : all_routes()) {
    routes.emplace_back(json::object{{"method", route.method},
                                     {"path", route.pattern},
                                     {"role", route.least_role ? name_of(*route.least_role) : "anyone"}});
  }
  console.print(json_line(json::object{{"routes", std::move(routes)}}));
  return ExitStatus::ok;
}

void announce(Context& context, const std::string& url, const std::optional<std::string>& invitation) {
  Console& console = context.console();
  const std::string& public_url = context.settings().server.public_url;
  const std::string link =
      (public_url.empty() ? url : public_url) + "/register?invitation=" + invitation.value_or("");
  const std::string_view sandbox = context.jobs() > 0 ? name_of(context.judge().pool.mechanism()) : "";
  if (context.wants_json()) {
    console.print(
        json_line(json::object{{"url", url},
                               {"first_admin_url", invitation ? json::value(link) : json::value()},
                               {"sandbox", sandbox.empty() ? json::value() : json::value(sandbox)}}));
    return;
  }
  console.print(console.say(message("server.ready")) + " " + console.screen().paint(Tone::bold, url) + "\n");
  if (!sandbox.empty()) console.print(console.say(message("sandbox.in_use", sandbox)) + "\n");
  if (invitation)
    console.print(console.say(message("server.first_admin")) + "\n  " +
                  console.screen().paint(Tone::code, link) + "\n");
}

// Requests have priority for the cores. That does not affect verdicts, since a solution's time excludes
// waiting for a core. On Linux each thread has its own nice value, and the threads and processes that it
// starts inherit it.
void start_judging(Context& context, Site& site, std::optional<Worker>& worker) {
  const auto start = [&] {
    constexpr int lower_by = 7;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + lower_by);
    prepare_judging(context);
    worker.emplace(site, context.judge());
  };
  std::async(std::launch::async, start).get();
}

ExitStatus serve(Context& context, const Arguments& arguments) {
  if (arguments.has("--routes")) return print_routes(context.console());
  ServerSettings settings = context.settings().server;
  if (const auto typed = arguments.maybe("--listen")) {
    const auto endpoint = parse_endpoint(*typed);
    if (!endpoint)
      throw BadInput(message("usage.bad_value", "--listen", message("settings.an_endpoint"), *typed));
    settings.listen = *endpoint;
  }
  prepare_daemon(arguments.has("--verbose"));
  const std::unique_ptr<Site> site = context.open_site(arguments);
  App app(*site, context.installation().web);
  Server server(app, settings);
  publish_catalogue(*site, context.installation().bundled);
  const std::size_t problem_count = site->database->read(problems::list).size();
  std::optional<Worker> worker;
  if (context.jobs() > 0) start_judging(context, *site, worker);
  announce(context, url_of(server.endpoint()), invite_first_admin(*site));
  spdlog::info("serving {} problems with {} slots", problem_count, context.jobs());
  server.run([&] { worker.reset(); });
  spdlog::info("stopped");
  return ExitStatus::ok;
}

}  // namespace

CliCommand serve_command() {
  return {"",
          "serve",
          message("help.serve"),
          {{"--listen", Argument::Kind::option, message("help.listen"), "HOST:PORT"},
           workers_option(),
           data_option(),
           database_option(),
           {"--routes", Argument::Kind::flag, message("help.routes")}},
          serve};
}

}  // namespace judge
