// `contest submissions`.
#include "base/text/text.hpp"
#include "cli/client/staff.hpp"
#include "cli/client/submission_report.hpp"
#include "service/fields.hpp"

namespace judge {
namespace {

Message name_of_submission_kind(SubmissionKind kind) {
  switch (kind) {
    case SubmissionKind::counted: return message("contest.kind_counted");
    case SubmissionKind::late: return message("contest.kind_late");
    case SubmissionKind::upsolved: return message("contest.kind_upsolved");
    case SubmissionKind::in_virtual_run: return message("contest.kind_virtual");
    case SubmissionKind::disqualified: return message("contest.is_disqualified");
    default: return message("contest.kind_unranked");
  }
}

json::array fetch_contest_submissions(ApiClient& client, const Arguments& arguments) {
  const std::string path = "/submissions?" + query_from(arguments, {"search", "kind", "problem", "verdict"}) +
                           "contest=" + percent_encoded(arguments.one("ID")) + "&all=true&limit=500&before=";
  json::array all;
  for (Fields page{client.call("GET", path)};; page = {client.call("GET", path + page.line("next_before"))}) {
    std::ranges::copy(page.values.at("submissions").as_array(), std::back_inserter(all));
    if (!page.has("next_before")) return all;
  }
}

ExitStatus run_contest_submissions(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const json::object record{
      {"submissions", fetch_contest_submissions(*staff_client(context, arguments), arguments)}};
  std::vector<std::vector<std::string>> rows;
  for (const auto& each : from_json<std::vector<SubmissionSummary>>(record.at("submissions"))) {
    const bool is_own_name = each.team == each.user || each.team == each.full_name;
    rows.push_back({std::to_string(each.id), printable_line(each.label.value_or("")),
                    name_with_login(each.full_name, each.user),
                    is_own_name ? "" : printable_line(each.team.value_or("")), state_of(each, console),
                    console.say(name_of_submission_kind(each.kind)),
                    printable_line(replace_all(each.received_at.substr(0, 16), "T", " ")) + " UTC"});
  }
  if (rows.empty()) return context.succeed(record, message("contest.no_submissions"));
  const std::vector<Column> columns{{"#", true},
                                    {console.say(message("client.problem"))},
                                    {console.say(message("user.name"))},
                                    {console.say(message("user.team"))},
                                    {console.say(message("report.verdict"))},
                                    {console.say(message("contest.label_kind"))},
                                    {console.say(message("client.received"))}};
  return context.succeed(record, table(columns, rows, console.screen()));
}

}  // namespace

CliCommand contest_submissions_command() {
  using enum Argument::Kind;
  return {"contest", "submissions", message("help.contest_submissions"),
          with_target_options({contest_argument(),
                               search_option(),
                               {"--kind", option, message("help.submission_kind"),
                                "counted|late|upsolved|virtual|disqualified|unranked"},
                               {"--problem", option, message("help.contest_problem"), "PROBLEM"},
                               {"--verdict", option, message("help.submission_verdict"), "CODE"}}),
          run_contest_submissions};
}

}  // namespace judge
