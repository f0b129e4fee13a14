#include <algorithm>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/context.hpp"
#include "cli/graded_file.hpp"
#include "cli/submissions.hpp"
#include "cli/trial_report.hpp"

namespace judge {
namespace {

struct Tryout {
  std::string name;
  Test test;
  Trial trial;
};

// The samples are the first tests of the plan.
std::vector<Tryout> try_out(Context& context, const Problem& problem, const Solution& solution,
                            const std::optional<Input>& own) {
  TestSet tests = context.tests_of(problem);
  SlotPool& pool = context.machinery().pool;
  std::vector<Tryout> tryouts(own ? 1 : problem.spec.samples.size());
  parallel_for(tryouts.size(), pool.size(), [&](std::size_t index) {
    const SlotPool::Slot slot = pool.take();
    Tryout& tryout = tryouts[index];
    tryout.name = own ? "input" : problem.plan[index].name;
    tryout.test = own ? Test{own->text, tests.answer_to(*slot, *own), {}} : tests.load(*slot, index);
    tryout.trial = run_trial(*slot, tests, solution, tryout.test);
  });
  return tryouts;
}

json::object tryouts_json(const GradedFile& file, const Problem& problem, const std::vector<Tryout>& tryouts,
                          Locale locale) {
  json::array runs;
  for (const auto& [name, test, trial] : tryouts) {
    json::object run = json_of(name, trial, locale);
    run.insert(
        {{"input", test.input}, {"expected", test.answer}, {"actual", trial.output}, {"stderr", trial.log}});
    runs.emplace_back(std::move(run));
  }
  return {{"file", file.name},
          {"problem", problem.spec.id},
          {"language", file.language->id},
          {"verdict", code_of(file.grade->verdict)},
          {"compile_log", full_compile_log(*file.grade, locale)},
          {"tests", std::move(runs)}};
}

std::string tryouts_report(const GradedFile& file, const Problem& problem, const std::vector<Tryout>& tryouts,
                           const Console& console) {
  std::string text = heading_line(problem, file.name, *file.language, console);
  if (tryouts.empty()) return text + report_without_tests(*file.grade, console);
  for (const auto& [name, test, trial] : tryouts) {
    text += verdict_line(trial.verdict, to_message(name), console) + notes_of(trial, console);
    if (!problem.interactor) text += "\n" + comparison_of(test.input, test.answer, trial, console);
    text += log_of(trial, console) + "\n";
  }
  return text + usage_lines(file.grade->time, file.grade->memory, file.grade->budget, console);
}

ExitStatus run_solution(Context& context, const Arguments& arguments) {
  Console& console = context.console();
  const Problem problem = context.load(arguments.one("PROBLEM"));
  const Language* chosen = chosen_language(arguments, context.languages());
  const Source source =
      single_submission(arguments.one("FILE"), context.languages(), chosen).open(context.settings());
  std::optional<Input> own;
  if (const auto path = arguments.maybe("--input"))
    own = context.legal_input(problem, context.read_input_file(*path));
  if (!own && problem.spec.samples.empty()) throw BadInput(message("run.no_samples", problem.spec.id));

  console.progress(console.say(message("grade.compiling")));
  GradedFile file{decode_text(source.shown_name), source.language, Grade(), {}};
  Grade& grade = *file.grade;
  std::vector<Tryout> tryouts;
  if (const auto solution = context.machinery().grader.build(problem, source, grade)) {
    tryouts = try_out(context, problem, *solution, own);
    grade.verdict = Verdict::ac;
  }
  for (const Tryout& tryout : tryouts) {
    if (grade.verdict == Verdict::ac) grade.verdict = tryout.trial.verdict;
    grade.time = std::max(grade.time, tryout.trial.time);
    grade.memory = std::max(grade.memory, tryout.trial.memory);
  }
  console.print(context.wants_json() ? json_line(tryouts_json(file, problem, tryouts, console.locale()))
                                     : tryouts_report(file, problem, tryouts, console));
  return file.status();
}

}  // namespace

CliCommand run_command() {
  return {"",
          "run",
          message("help.run"),
          {problem_argument(),
           {"FILE", Argument::Kind::one, message("help.solution"), ""},
           {"--input", Argument::Kind::option, message("help.input"), "FILE"},
           language_option()},
          run_solution};
}

}  // namespace judge
