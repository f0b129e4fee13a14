#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "cli/grading/run_report.hpp"
#include "service/fields.hpp"

namespace judge {
namespace {

// The submissions that the rejudge skips, or grades on a version other than its own.
std::string exceptions_report(const Fields& rejudge, const Console& console) {
  std::string text;
  for (const Fields& pinned : objects_in(rejudge.values.at("pinned"))) {
    text += console.say(message("rejudge.pinned", pinned.maybe_line("contest").value_or("?"),
                                pinned.id("version"), pinned.id("submissions"))) +
            "\n";
  }
  std::vector<std::string> overtaken;
  for (const Fields& each : objects_in(rejudge.values.at("overtaken")))
    overtaken.push_back("#" + each.line("submission"));
  return overtaken.empty() ? text
                           : text + console.say(message("rejudge.overtaken", join(overtaken, ", "))) + "\n";
}

std::string rejudge_report(const Fields& rejudge, const Console& console) {
  const auto shown = [&](const Fields& result) {
    return result.has("verdict") ? painted(verdict_from_code(result.line("verdict")), console.screen()) +
                                       " " + std::string(trimmed(json_line(result.values.at("score"))))
                                 : "";
  };
  std::vector<std::vector<std::string>> rows;
  for (const Fields& change : objects_in(rejudge.values.at("changes"))) {
    rows.push_back({change.line("submission"),
                    name_with_login(change.maybe_line("full_name").value_or(""), change.line("user")),
                    shown(change.object("before")), "→", shown(change.object("after"))});
  }
  const std::string status = rejudge.line("status");
  const Message outcome = status == "applied"
                              ? (rows.empty() ? message("rejudge.applied_same") : message("rejudge.applied"))
                          : status == "discarded" ? message("rejudge.discarded")
                                                  : message("rejudge.preview");
  const Message subject = rejudge.has("problem")
                              ? message("rejudge.of_problem", rejudge.line("problem"), rejudge.id("version"))
                              : message("rejudge.of_contest", rejudge.line("contest"));
  return console.say(message("rejudge.summary", subject, rows.size(), rejudge.id("total"))) + "\n" +
         table({{"", true}, {}, {}, {}, {}}, rows, console.screen(), "    ") +
         exceptions_report(rejudge, console) + console.say(outcome) + "\n";
}

ExitStatus run_rejudge(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  arguments.refuse_together("--apply", {"--discard"});
  const json::object scope = body_from(arguments, {"submission", "problem", "contest"});
  const auto client = staff_client(context, arguments);
  const std::string path = "/rejudges/" + Fields{client->call("POST", "/rejudges", scope)}.line("id");
  json::object record;
  if (arguments.has("--discard")) {
    record = client->call("POST", path + "/discard");
  } else {
    client->start_worker_for(JobKind::rejudge);
    record = client->await(path, "judging", [&](const json::object& reply) {
      console.progress(reply.at("judged").to_number<std::size_t>(),
                       reply.at("total").to_number<std::size_t>(), "");
    });
    if (arguments.has("--apply")) record = client->call("POST", path + "/apply");
  }
  console.print(context.wants_json() ? json_line(record) : rejudge_report({record}, console));
  return ExitStatus::ok;
}

}  // namespace

CliCommand rejudge_command() {
  return {
      "", "rejudge", message("help.rejudge"),
      with_target_options({{"--submission", Argument::Kind::option, message("help.rejudge_submission"), "ID"},
                           {"--problem", Argument::Kind::option, message("help.rejudge_problem"), "PROBLEM"},
                           {"--contest", Argument::Kind::option, message("help.rejudge_contest"), "ID"},
                           {"--apply", Argument::Kind::flag, message("help.apply")},
                           {"--discard", Argument::Kind::flag, message("help.discard")}}),
      run_rejudge};
}

}  // namespace judge
