#include "base/files/file_names.hpp"
#include "cli/context.hpp"
#include "cli/grading/cause_report.hpp"
#include "cli/grading/explain_report.hpp"
#include "cli/grading/graded_file.hpp"
#include "cli/grading/solution_files.hpp"

namespace judge {
namespace {

Duration budget_of(const Arguments& arguments) {
  if (!arguments.has("--budget")) return default_explain_budget;
  const auto budget = parse_duration(arguments.one("--budget"));
  if (!budget || *budget < std::chrono::seconds(1) || *budget > std::chrono::hours(1))
    throw BadInput(message("usage.bad_value", "--budget", message("yaml.a_duration", "1s", "1h"),
                           arguments.one("--budget")));
  return *budget;
}

// Checked before the search, so that a mistyped path neither wastes the search nor overwrites the solution.
void check_destination(const Arguments& arguments, const std::string& option) {
  if (!arguments.has(option)) return;
  const Path path = arguments.one(option);
  std::error_code absent;
  if (std::filesystem::equivalent(path, arguments.one("FILE"), absent))
    throw BadInput({path.string()}, message("explain.is_the_solution"));
  if (std::filesystem::is_directory(path, absent) ||
      !std::filesystem::is_directory(path.parent_path() / ".", absent))
    throw BadInput({path.string()}, message("explain.no_place"));
}

ExitStatus explain_solution(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  ExplainOptions options{budget_of(arguments),
                         [&](const Message& step) { console.progress(console.say(step)); }};
  options.search_for_fix = !arguments.has("--no-fix");
  for (const char* option : {"--svg", "--save"}) check_destination(arguments, option);
  const Problem problem = context.load(arguments.one("PROBLEM"));
  const Mistakes mistakes = context.mistakes();
  Source source = open_solution(context, arguments);
  source.shown_name = decode_name(source.shown_name);

  TestSet tests = context.tests_of(problem);
  const auto show_counterexample = [&](const Explanation& so_far) {
    const ExplainedFile file{problem, source, so_far};
    if (!context.wants_json())
      console.print(report_on_counterexample(file, arguments.maybe("--save"), console));
    if (arguments.has("--save") && so_far.counterexample)
      write_users_file(arguments.one("--save"), problem.spec.function ? call_record_of(file).code + "\n"
                                                                      : so_far.counterexample->input.text);
  };
  options.on_counterexample = show_counterexample;
  const Explanation explanation = explain(context.judge(), mistakes, tests, source, options);
  const ExplainedFile file{problem, source, explanation};
  const ObservedRunPtr& found = explanation.counterexample;
  if (!found) show_counterexample(explanation);
  if (context.wants_json()) {
    console.print(json_line(json_of(record_of(file), console.locale())));
  } else if (found) {
    console.print(report_on_cause(file, arguments.has("--show-fix"), console));
  }

  if (found && arguments.has("--svg"))
    write_users_file(arguments.one("--svg"), document_to_svg(svg_document_of(file), console.locale()));
  for (const char* option : {"--svg", "--save"}) {
    if (!found && arguments.has(option))
      console.notice({{arguments.one(option)}, message("explain.nothing_to_write")});
  }
  return found ? ExitStatus::not_accepted : status_of(explanation.grade.verdict);
}

}  // namespace

CliCommand explain_command() {
  return {"",
          "explain",
          message("help.explain"),
          {problem_argument(),
           {"FILE", Argument::Kind::one, message("help.solution")},
           {"--show-fix", Argument::Kind::flag, message("help.show_fix")},
           {"--no-fix", Argument::Kind::flag, message("help.no_fix")},
           {"--svg", Argument::Kind::option, message("help.svg"), "FILE"},
           {"--save", Argument::Kind::option, message("help.save"), "FILE"},
           {"--budget", Argument::Kind::option, message("help.budget"), "TIME"},
           language_option()},
          explain_solution};
}

}  // namespace judge
