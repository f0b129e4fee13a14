#include "authoring/strength/strengthen.hpp"
#include "base/text/text.hpp"
#include "cli/context.hpp"
#include "cli/problems/findings_report.hpp"
#include "cli/problems/strength_report.hpp"
#include "records/verification_record.hpp"

namespace judge {
namespace {

// A lock file that matched the tests is written again with the added tests, so that it still matches.
Verification verify_and_strengthen(Context& context, const std::string& name, const Arguments& arguments,
                                   std::vector<std::string>& added_files) {
  PlanOptions plan;
  if (arguments.has("--new-plan")) plan.version = newest_plan_version;
  const Path folder = context.catalogue().find(name);
  VerifyOptions options{.quick = arguments.has("--quick"),
                        .update_lock = arguments.has("--update-lock"),
                        .fresh = arguments.has("--fresh"),
                        .try_edits = !arguments.has("--no-edits")};
  Findings news;
  for (int round = 0;; ++round) {
    const Problem problem = load_problem(folder, context.config(), plan);
    TestSet tests = context.tests_of(problem);
    context.console().progress(problem.spec.id);
    options.on_progress = [&](const std::string& step) {
      context.console().progress(problem.spec.id + "  " + step);
    };
    Verification verification = verify(context.judge(), tests, options);
    if (!arguments.has("--strengthen")) return verification;

    std::vector<AddedTest> added;
    if (round < most_strengthening_rounds)
      added = find_stronger_tests(context.judge(), tests, verification, round, options.on_progress);
    for (const auto& [file, catches] : added) {
      const Path path = problem.spec.folder / file.name;
      save_file(path, file.bytes);
      news.pass(message("strength.added", added_files.emplace_back(shown_path(path)), catches));
    }
    options.update_lock = verification.lock_agrees;
    options.fresh = false;
    if (!added.empty()) continue;

    Findings& findings = verification.findings;
    findings.all.insert(findings.all.begin(), news.all.begin(), news.all.end());
    if (round == 0) {
      std::ranges::any_of(verification.targets, &WrongProgram::survives)
          ? findings.warn(message("strength.none_found"))
          : findings.pass(message("strength.none_needed"));
    }
    return verification;
  }
}

ExitStatus verify_problem(Context& context, const std::string& name, const Arguments& arguments) {
  Console& console = context.console();
  Verification verification;
  Findings& findings = verification.findings;
  std::vector<std::string> added_files;
  ExitStatus status = ExitStatus::ok;
  std::string id = name;
  try {
    id = absolute_path(context.catalogue().find(name)).filename().string();
    verification = verify_and_strengthen(context, name, arguments, added_files);
    if (findings.has(Severity::failed) || (arguments.has("--strict") && findings.has(Severity::warning))) {
      status = ExitStatus::not_accepted;
    }
  } catch (const Error& error) {
    findings.fail(error);
    status =
        dynamic_cast<const BadInput*>(&error) != nullptr ? ExitStatus::bad_input : ExitStatus::judge_failed;
  }

  const bool is_valid = status == ExitStatus::ok;
  if (context.wants_json()) {
    json::object record{{"problem", id}, {"sound", is_valid}, {"added_tests", json_texts(added_files)}};
    for (auto& member : json_of(record_of(verification), console.locale()))
      record[member.key()] = std::move(member.value());
    console.print(json_line(record));
  } else {
    const std::string outcome = console.say(is_valid ? message("verify.sound") : message("verify.unsound"));
    const std::string table = strength_report(verification, console);
    console.print(console.screen().paint(Tone::bold, printable_line(id)) + ": " +
                  console.screen().paint(is_valid ? Tone::good : Tone::bad, outcome) + "\n" +
                  (table.empty() ? "" : table + "\n") + report_on(findings, console));
  }
  return status;
}

ExitStatus verify_problems(Context& context, const Arguments& arguments) {
  arguments.refuse_together("--quick", {"--update-lock", "--strengthen"});
  if (arguments.has("--new-plan") && !arguments.has("--update-lock"))
    throw BadInput(message("lock.new_plan_alone"));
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
          {{"PROBLEM", Argument::Kind::any_number, message("help.problem")},
           {"--all", Argument::Kind::flag, message("help.all_problems")},
           {"--quick", Argument::Kind::flag, message("help.quick")},
           {"--strengthen", Argument::Kind::flag, message("help.strengthen")},
           {"--no-edits", Argument::Kind::flag, message("help.no_edits")},
           {"--fresh", Argument::Kind::flag, message("help.fresh")},
           {"--strict", Argument::Kind::flag, message("help.strict_verify")},
           {"--update-lock", Argument::Kind::flag, message("help.update_lock")},
           {"--new-plan", Argument::Kind::flag, message("help.new_plan")}},
          verify_problems};
}

}  // namespace judge
