#include "base/files/file_names.hpp"
#include "cli/context.hpp"
#include "cli/grading/call_report.hpp"
#include "cli/grading/graded_file.hpp"
#include "cli/grading/run_report.hpp"
#include "cli/grading/solution_files.hpp"
#include "records/run_record.hpp"

namespace judge {
namespace {

std::string sample_runs_report(const GradedFile& file, const Problem& problem,
                               const std::vector<SampleRun>& runs, const Console& console) {
  std::string text = heading_line(problem, file.name, *file.language, console);
  if (runs.empty()) return text + report_without_tests(*file.grade, console);
  for (const auto& [name, test, run] : runs) {
    text += verdict_line(run.verdict, to_message(name), console) + notes_of(run, console);
    text += "\n";
    if (const auto& function = problem.spec.function) {
      text += report_on_call(call_record_of(problem.spec, *file.language, test.input, test.answer, run),
                             *function, run.verdict, console);
    } else {
      text += problem.interactor ? dialogue_of(run, console)
                                 : comparison_of(test.input, test.answer, run, console);
    }
    text += log_of(run, console) + "\n";
  }
  return text + usage_lines(file.grade->time, file.grade->memory, file.grade->budget, console);
}

ExitStatus run_solution(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const Problem problem = context.load(arguments.one("PROBLEM"));
  const Source source = open_solution(context, arguments);
  std::vector<Input> own;
  if (const auto path = arguments.maybe("--input"))
    own.push_back(context.legal_input(problem, context.read_input_file(*path)));
  if (own.empty() && problem.spec.samples.empty()) throw BadInput(message("run.no_samples", problem.spec.id));

  console.progress(console.say(message("grade.compiling")));
  TestSet tests = context.tests_of(problem);
  const SampleRuns tried = run_samples(context.judge(), tests, source, own, /*may_supply_input_files=*/true);
  const GradedFile file{decode_name(source.shown_name), source.language, tried.grade, {}};
  console.print(context.wants_json() ? json_line(json_of(record_of(tried, problem, source), console.locale()))
                                     : sample_runs_report(file, problem, tried.runs, console));
  return file.status();
}

}  // namespace

CliCommand run_command() {
  return {"",
          "run",
          message("help.run"),
          {problem_argument(),
           {"FILE", Argument::Kind::one, message("help.solution")},
           {"--input", Argument::Kind::option, message("help.input"), "FILE"},
           language_option()},
          run_solution};
}

}  // namespace judge
