#include "authoring/examples.hpp"

#include <algorithm>

namespace judge {
namespace {

using Result = ExampleCheck::Result;

Result result_of(Severity level, const Example& example, Message what,
                 std::optional<Catch> caught = std::nullopt) {
  return {{level, {{example.name}, std::move(what)}}, std::move(caught)};
}

// "WA on maze-2: line 1: ...", or "AC".
Message summary_of(const Grade& grade, const Problem& problem) {
  const TestResult* failure = grade.first_failure();
  Message summary = to_message(code_of(grade.verdict));
  if (failure != nullptr) summary = message("verify.on_test", summary, problem.plan[failure->index].name);
  if (failure != nullptr && !problem.spec.subtasks.empty())
    summary = message("verify.with_score", summary, to_text(grade.score.percent()));
  return summary;
}

Result unexpected(const Example& example, const Grade& grade, const Problem& problem) {
  Message what = message("verify.unexpected", summary_of(grade, problem));
  const TestResult* failure = grade.first_failure();
  if (failure != nullptr && !failure->trial.notes.empty())
    what = message("text.about", what, failure->trial.notes[0]);
  if (!grade.reasons.empty()) what = message("text.about", what, grade.reasons[0].what);
  if (grade.verdict == Verdict::ce) what = message("text.about", what, first_error_in(grade.compile_log));
  return result_of(Severity::failed, example, what);
}

Result check_accepted(const ExampleCheck& check, const Example& example, const Source& source) {
  const Problem& problem = check.tests.problem();
  GradeOptions options;
  if (check.quick) options.time_limit = source.language->time_for(problem.spec.limits.time) * 5;
  const Grade grade = check.grader.grade(check.tests, source, options);
  if (grade.verdict != Verdict::ac) return unexpected(example, grade, problem);
  if (check.quick) return result_of(Severity::passed, example, to_message("AC"));

  // One slow run may be the machine's doing, so those over half the limit get a second chance.
  Duration time = grade.time;
  if (time * 2 > grade.budget.time) {
    options.only = [&](std::size_t index) { return grade.tests[index].trial.time * 2 > grade.budget.time; };
    time = std::min(time, check.grader.grade(check.tests, source, options).time);
  }
  const Message usage = message("verify.usage", to_text(time), to_text(grade.budget.time),
                                to_text(grade.memory), to_text(grade.budget.memory));
  return time * 2 > grade.budget.time ? result_of(Severity::warning, example, message("verify.slow", usage))
                                      : result_of(Severity::passed, example, usage);
}

Result check_brute_force(const ExampleCheck& check, const Example& example, const Source& source) {
  const Problem& problem = check.tests.problem();
  GradeOptions options;
  options.only = [&](std::size_t index) { return check.survey.cells[index] <= problem.brute_force_cells; };
  options.time_limit = source.language->time_for(problem.spec.limits.time) * 10;
  const Grade grade = check.grader.grade(check.tests, source, options);
  if (grade.verdict != Verdict::ac) return unexpected(example, grade, problem);
  return result_of(grade.tests.empty() ? Severity::warning : Severity::passed, example,
                   message("verify.brute_force", grade.tests.size(), problem.brute_force_cells));
}

bool is_expected(Verdict verdict, Expectation expectation) {
  if (expectation == Expectation::wrong_answer) return verdict == Verdict::wa;
  if (expectation == Expectation::run_time_error) return verdict == Verdict::rte;
  if (expectation == Expectation::time_limit_exceeded) return verdict == Verdict::tle;
  return verdict != Verdict::ac && verdict != Verdict::ce && verdict != Verdict::je;
}

Result check_wrong(const ExampleCheck& check, const Example& example, const Source& source,
                   const std::optional<Catch>& known) {
  const Problem& problem = check.tests.problem();
  const Duration limit = budget_for(problem.spec.limits, *source.language, {}).time;
  GradeOptions options;
  // A program that is meant to be too slow must be so by half, or a faster machine would pass it.
  options.time_limit = check.quick ? limit * 5 : limit + limit / 2;
  if (check.quick && known)
    options.only = [&](std::size_t index) { return problem.plan[index].name == known->test; };
  const Grade grade = check.grader.grade(check.tests, source, options);

  const bool may_time_out = is_expected(Verdict::tle, example.expectation);
  if (grade.verdict == Verdict::ac && may_time_out && grade.time > limit) {
    return result_of(Severity::warning, example,
                     message("verify.barely_slow", to_text(grade.time), to_text(limit)),
                     Catch{"none", "TLE"});
  }
  if (!is_expected(grade.verdict, example.expectation)) return unexpected(example, grade, problem);
  const Catch caught{problem.plan[grade.first_failure()->index].name, std::string(code_of(grade.verdict))};
  return result_of(
      Severity::passed, example,
      options.only ? message("verify.on_test", caught.verdict, caught.test) : summary_of(grade, problem),
      caught);
}

}  // namespace

Result ExampleCheck::check(const Example& example, const std::optional<Catch>& known) const {
  const Language* language = resources.languages.for_file(example.path);
  if (language == nullptr)
    return result_of(Severity::failed, example,
                     message("tool.unknown_language", example.path.filename().string()));
  if (!language->available())
    return result_of(Severity::skipped, example, message("verify.no_toolchain", language->name), known);

  const bool native = language->run[0].starts_with("program/");
  const bool timed = example.expectation == Expectation::time_limit_exceeded ||
                     (known && (known->verdict == "TLE" || known->verdict == "MLE"));
  const bool slow = example.expectation == Expectation::brute_force ||
                    (example.expectation == Expectation::accepted && !native);
  if (quick && (timed || slow))
    return result_of(Severity::skipped, example, message("verify.not_quick"), known);
  try {
    const Source source = prepare_source(*language, shown_path(example.path),
                                         read_file(example.path, resources.settings.source_size));
    if (example.expectation == Expectation::accepted) return check_accepted(*this, example, source);
    if (example.expectation == Expectation::brute_force) return check_brute_force(*this, example, source);
    return check_wrong(*this, example, source, known);
  } catch (const BadInput& error) {
    return {{Severity::failed, error.diagnostics().front()}, std::nullopt};
  }
}

}  // namespace judge
