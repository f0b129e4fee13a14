#include <unistd.h>

#include <iostream>

#include "base/crypto/secrets.hpp"
#include "base/files/file_names.hpp"
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "cli/client/submission_report.hpp"

namespace judge {
namespace {

// A notice if the submission does not count where its author may expect it to.
std::optional<Message> notice_on(const SubmissionSummary& submission,
                                 const std::optional<std::string>& named_contest) {
  if (submission.counts) {
    const std::string contest = submission.contest.value_or("");
    if (lower_case(named_contest.value_or("")) == lower_case(contest)) return std::nullopt;
    return message("client.counts_in", contest);
  }
  if (named_contest) return message("client.does_not_count");
  return submission.withheld ? std::optional(message("client.only_practice")) : std::nullopt;
}

// A script cannot be asked, so it only gets a notice.
bool agrees_to_enter_alone(Console& console) {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0) {
    console.notice({{}, message("contest.entered_alone")});
    return true;
  }
  std::cerr << console.say(message("contest.ask_alone")) << " [y/N] " << std::flush;
  std::string answer;
  std::getline(std::cin, answer);
  const std::string word = lower_case(trimmed(answer));
  return word == "y" || word == "yes" || word == "예" || word == "네";
}

json::object send_submission(RemoteClient& client, json::object body, Console& console) {
  try {
    return client.call("POST", "/submissions", body);
  } catch (const BadInput& refusal) {
    if (refusal.diagnostics().front().what.code() != "contest.would_enter_alone") throw;
  }
  if (!agrees_to_enter_alone(console)) throw BadInput(message("contest.join_team_first"));
  body["alone"] = true;
  return client.call("POST", "/submissions", body);
}

ExitStatus submit_solution(Context& context, const Arguments& arguments) {
  const std::string& path = arguments.one("FILE");
  // The server's limit may differ from ours, so only a very large file is refused here.
  const std::string source = read_file(path, std::max(context.settings().source_size, mebibytes(16)));
  json::object body = body_from(arguments, {"language", "contest"});
  body.insert({{"problem", arguments.one("PROBLEM")},
               {"filename", decode_name(Path(path).filename().string())},
               {"source_base64", to_base64(source)}});
  if (arguments.has("--contest")) body["alone"] = arguments.has("--alone");

  RemoteClient client(login_for(arguments.maybe("--server")), context.console());
  client.keep_retrying();
  SubmissionReply reply(send_submission(client, body, context.console()));
  const Id id = reply.record.summary.id;
  if (const std::optional<Message> notice = notice_on(reply.record.summary, arguments.maybe("--contest")))
    context.console().notice({{}, *notice});
  try {
    if (!arguments.has("--no-wait")) reply = follow_submission(client, id, context.console());
  } catch (const Error&) {
    context.console().notice({{}, message("client.is_safe", id)});
    throw;
  }
  return print_submission(reply, client.origin(), context);
}

}  // namespace

CliCommand submit_command() {
  return {"",
          "submit",
          message("help.submit"),
          {published_problem_argument(),
           {"FILE", Argument::Kind::one, message("help.solution")},
           language_option(),
           {"--contest", Argument::Kind::option, message("help.submit_contest"), "ID"},
           {"--alone", Argument::Kind::flag, message("help.alone")},
           {"--no-wait", Argument::Kind::flag, message("help.no_wait")},
           server_option()},
          submit_solution};
}

}  // namespace judge
