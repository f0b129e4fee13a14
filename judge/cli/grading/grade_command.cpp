#include <algorithm>

#include "base/files/file_names.hpp"
#include "base/parallel.hpp"
#include "cli/context.hpp"
#include "cli/grading/graded_file.hpp"
#include "cli/grading/solution_files.hpp"
#include "cli/next_command.hpp"

namespace judge {
namespace {

// A fault of the file is part of the result, so that it does not stop the rest. A fault of the problem is
// thrown.
GradedFile grade_file(Context& context, TestSet& tests, const SolutionFile& solution,
                      const GradeOptions& options) {
  // A folder unpacked from a Korean Windows zip has names in CP949.
  GradedFile file{decode_name(solution.name), solution.language, {}, {}, solution.is_companion};
  Source source;
  try {
    source = solution.open(context.settings());
  } catch (const BadInput& error) {
    file.fault = {{file.name}, error.diagnostics().front().what};
    return file;
  }
  source.shown_name = file.name;
  file.grade = grade_source(context.judge(), tests, source, options);
  return file;
}

std::vector<GradedFile> grade_files(Context& context, const Problem& problem,
                                    const std::vector<SolutionFile>& solutions, bool all_tests) {
  Console& console = context.console();
  TestSet tests = context.tests_of(problem);
  GradeOptions options;
  options.all_tests = all_tests;
  options.may_supply_input_files = true;
  if (solutions.size() == 1) {
    console.progress(console.say(message("grade.compiling")));
    options.on_progress = [&](std::size_t done, const PlannedTest& next) {
      console.progress(done, tests.size(), next.name);
    };
  }

  // Each JSON line is printed as soon as all earlier lines have been printed.
  std::vector<GradedFile> files(solutions.size());
  std::mutex mutex;
  std::size_t done = 0;
  std::size_t printed = 0;
  parallel_for(files.size(), context.jobs(), [&](std::size_t index) {
    std::unique_lock lock(mutex);
    if (files.size() > 1) console.progress(done, files.size(), decode_name(solutions[index].name));
    lock.unlock();
    GradedFile file = grade_file(context, tests, solutions[index], options);
    lock.lock();
    files[index] = std::move(file);
    ++done;
    for (; context.wants_json() && printed < files.size() && (files[printed].grade || files[printed].fault);
         ++printed) {
      console.print(json_line(json_of(files[printed], problem, console.locale())));
    }
  });
  return files;
}

void suggest_explain(const Arguments& arguments, Console& console) {
  const std::string command =
      next_command(arguments, "explain", {arguments.one("PROBLEM"), arguments.one("PATH")});
  console.print("\n" + wrapped(console.say(message("grade.try_explain")), console.screen(), "    ") + "    " +
                console.screen().paint(Tone::code, command) + "\n");
}

ExitStatus grade(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  arguments.refuse_together("--csv", {"--json"});
  const Problem problem = context.load(arguments.one("PROBLEM"));
  const std::vector<SolutionFile> solutions = collect_solutions(context, arguments);

  const bool all_tests = arguments.has("--all-tests");
  const std::vector<GradedFile> files = grade_files(context, problem, solutions, all_tests);
  const bool one_named_file = files.size() == 1 && solutions[0].name == arguments.all("PATH")[0];
  const bool for_people = !arguments.has("--csv") && !context.wants_json();
  for (const GradedFile& file : files) {
    if (file.fault && (one_named_file || !for_people)) console.notice(*file.fault);
  }
  if (arguments.has("--csv")) console.print(csv_of(files, problem, console.locale()));
  if (for_people && !one_named_file) console.print(table_of(files, problem, console));
  if (for_people && one_named_file && files[0].grade) {
    console.print(report_on(files[0], problem, all_tests, console));
    if (console.is_terminal() && files[0].grade->first_failure() != nullptr)
      suggest_explain(arguments, console);
  }
  return std::ranges::max_element(files, {}, &GradedFile::status)->status();
}

}  // namespace

CliCommand grade_command() {
  return {"",
          "grade",
          message("help.grade"),
          {problem_argument(),
           {"PATH", Argument::Kind::one_or_more, message("help.paths")},
           language_option(),
           {"--all-tests", Argument::Kind::flag, message("help.all_tests")},
           {"--csv", Argument::Kind::flag, message("help.csv")}},
          grade};
}

}  // namespace judge
