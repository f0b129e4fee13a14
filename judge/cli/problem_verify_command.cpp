#include "authoring/verify.hpp"
#include "base/text.hpp"
#include "cli/context.hpp"
#include "cli/findings_report.hpp"

namespace judge {
namespace {

ExitStatus verify_problem(Context& context, const std::string& name, const Arguments& arguments) {
  Console& console = context.console();
  Findings findings;
  ExitStatus status = ExitStatus::ok;
  try {
    const Problem problem = context.load(name);
    TestSet tests = context.tests_of(problem);
    console.progress(problem.spec.id);
    const VerifyOptions options{
        arguments.has("--quick"), arguments.has("--update-lock"),
        [&](const std::string& step) { console.progress(problem.spec.id + "  " + step); }};
    findings =
        verify(tests, context.machinery().grader, context.machinery().pool, context.resources(), options);
    if (findings.has(Severity::failed) || (arguments.has("--strict") && findings.has(Severity::warning))) {
      status = ExitStatus::not_accepted;
    }
  } catch (const Error& error) {
    findings.fail(error);
    status =
        dynamic_cast<const BadInput*>(&error) != nullptr ? ExitStatus::bad_input : ExitStatus::judge_failed;
  }

  const bool sound = status == ExitStatus::ok;
  if (context.wants_json()) {
    console.print(json_line(json::object{
        {"problem", name}, {"sound", sound}, {"findings", json_of(findings, console.locale())}}));
  } else {
    const std::string outcome = console.say(sound ? message("verify.sound") : message("verify.unsound"));
    console.print(console.screen().paint(Tone::bold, printable_line(name)) + ": " +
                  console.screen().paint(sound ? Tone::good : Tone::bad, outcome) + "\n" +
                  report_on(findings, console));
  }
  return status;
}

ExitStatus verify_problems(Context& context, const Arguments& arguments) {
  if (arguments.has("--quick") && arguments.has("--update-lock"))
    throw BadInput(message("usage.conflict", "--quick", "--update-lock"));
  std::vector<std::string> names = arguments.all("PROBLEM");
  if (names.empty() != arguments.has("--all")) throw BadInput(message("verify.which"));
  const Catalogue catalogue = context.catalogue();
  for (const CatalogueEntry& entry : catalogue.entries()) {
    if (arguments.has("--all") && entry.workspace == 0) names.push_back(entry.id);
  }
  if (names.empty()) throw BadInput(message("verify.none"));
  ExitStatus worst = ExitStatus::ok;
  for (const std::string& name : names) worst = std::max(worst, verify_problem(context, name, arguments));
  return worst;
}

}  // namespace

CliCommand problem_verify_command() {
  return {"problem",
          "verify",
          message("help.verify"),
          {{"PROBLEM", Argument::Kind::any_number, message("help.problem"), ""},
           {"--all", Argument::Kind::flag, message("help.all_problems"), ""},
           {"--quick", Argument::Kind::flag, message("help.quick"), ""},
           {"--strict", Argument::Kind::flag, message("help.strict_verify"), ""},
           {"--update-lock", Argument::Kind::flag, message("help.update_lock"), ""}},
          verify_problems};
}

}  // namespace judge
