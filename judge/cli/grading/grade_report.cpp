#include <algorithm>

#include "base/text/text.hpp"
#include "cli/grading/call_report.hpp"
#include "cli/grading/graded_file.hpp"
#include "cli/grading/run_report.hpp"

namespace judge {
namespace {

std::string failure_report(const TestResult& failure, const Problem& problem, const Language& language,
                           const Console& console) {
  const PlannedTest& planned = problem.plan[failure.index];
  std::string text =
      verdict_line(failure.run.verdict,
                   message("report.on_test", planned.name, failure.index + 1, problem.plan.size()), console);
  text += notes_of(failure.run, console);
  const auto* origin = std::get_if<PlannedTest::FromSample>(&planned.source);
  if (origin == nullptr) {
    const std::string about = console.say(message("report.made_from", planned.description));
    return text + wrapped(console.screen().paint(Tone::dim, about), console.screen(), "    ");
  }
  const Sample& sample = problem.spec.samples[origin->index];
  if (const auto& function = problem.spec.function) {
    const CallRecord call =
        call_record_of(problem.spec, language, sample.input.text, sample.output, failure.run);
    text += "\n" + report_on_call(call, *function, failure.run.verdict, console);
  } else if (!problem.interactor) {
    text += "\n" + comparison_of(sample.input.text, sample.output, failure.run, console);
  }
  return text + log_of(failure.run, console);
}

std::string test_table(const Grade& grade, const Problem& problem, const Console& console) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(grade.tests.size());
  for (const auto& [index, run] : grade.tests) {
    rows.push_back({problem.plan[index].name, painted(run.verdict, console.screen()), to_text(run.time),
                    to_text(run.memory)});
  }
  return table({{}, {}, {"", true}, {"", true}}, rows, console.screen(), "    ") + "\n";
}

std::string subtask_table(const Grade& grade, const Problem& problem, const Console& console) {
  std::vector<std::vector<std::string>> rows;
  for (std::size_t i = 0; i < grade.subtasks.size(); ++i) {
    const Subtask& subtask = problem.spec.subtasks[i];
    rows.push_back({printable_line(subtask.name), to_text(grade.subtasks[i].earned),
                    "/ " + to_text(subtask.points), painted(grade.subtasks[i].verdict, console.screen())});
  }
  rows.push_back({console.screen().paint(Tone::bold, console.say(message("report.score"))),
                  to_text(grade.score.percent()), "/ 100"});
  return table({{}, {"", true}, {}, {}}, rows, console.screen(), "    ") + "\n";
}

}  // namespace

std::string report_on(const GradedFile& file, const Problem& problem, bool all_tests,
                      const Console& console) {
  const Grade& grade = *file.grade;
  std::string text = heading_line(problem, file.name, *file.language, console);
  if (grade.tests.empty()) return text + report_without_tests(grade, console);

  if (all_tests) text += test_table(grade, problem, console);
  const TestResult* failure = grade.first_failure();
  text += failure != nullptr
              ? failure_report(*failure, problem, *file.language, console)
              : verdict_line(grade.verdict, message("report.all_passed", grade.tests.size()), console);
  text += warning_of(grade, console) + "\n";
  if (!grade.subtasks.empty()) text += subtask_table(grade, problem, console);
  return text + usage_lines(grade.time, grade.memory, grade.budget, console);
}

std::string table_of(const std::vector<GradedFile>& files, const Problem& problem, const Console& console) {
  const Screen& screen = console.screen();
  std::vector<std::vector<std::string>> rows;
  std::string reasons;
  for (const GradedFile& file : files) {
    std::vector<std::string>& row = rows.emplace_back(std::vector{
        printable_line(file.name), file.language == nullptr ? "" : printable_line(file.language->id)});
    row.push_back(file.grade ? painted(file.grade->verdict, screen)
                             : screen.paint(Tone::warning, console.say(message("report.not_graded"))));
    if (file.grade) row.push_back(to_text(file.grade->score.percent()));
    if (file.grade && !file.grade->tests.empty()) {
      const TestResult* failure = file.grade->first_failure();
      row.insert(row.end(), {to_text(file.grade->time), to_text(file.grade->memory),
                             failure == nullptr ? "" : problem.plan[failure->index].name});
    }
    if (const Message reason = short_reason(file); !reason.empty())
      reasons += console.say(Diagnostic{{file.name}, reason}) + "\n";
  }
  const auto heading = [&](const Message& name, bool right = false) {
    return Column{console.say(name), right};
  };
  const auto accepted = std::ranges::count_if(
      files, [](const GradedFile& file) { return file.grade && file.grade->verdict == Verdict::ac; });
  const auto solutions = std::ranges::count(files, false, &GradedFile::is_companion);
  return table({heading(message("report.file")), heading(message("report.language")),
                heading(message("report.verdict")), heading(message("report.score"), true),
                heading(message("report.time"), true), heading(message("report.memory"), true),
                heading(message("report.failed_test"))},
               rows, screen) +
         (reasons.empty() ? "" : "\n" + reasons) + "\n" +
         screen.paint(Tone::bold, console.say(message("report.summary", accepted, solutions))) + "\n";
}

}  // namespace judge
