#include "records/result_record.hpp"

#include <algorithm>

#include "grading/input_files.hpp"

namespace judge {

const TestRecord* ResultDetail::first_failure() const {
  const auto failed =
      std::ranges::find_if(tests, [](const auto& test) { return test.verdict != Verdict::ac; });
  return failed == tests.end() ? nullptr : &*failed;
}

TestRecord record_of(const std::string& test_name, const JudgedRun& run) {
  TestRecord test{test_name, run.verdict, run.time, run.memory, {}, as_diagnostics(run.notes)};
  if (run.verdict == Verdict::tle) test.clock = run.by_wall_clock ? ExceededClock::wall : ExceededClock::cpu;
  for (Diagnostic& note : test.notes) {
    if (note.what.code() == "note.error_at") note.where.line = run.crash.line;
  }
  return test;
}

ResultDetail detail_of(const Grade& grade, const Problem& problem) {
  ResultDetail detail{.time_limit = grade.budget.time,
                      .memory_limit = grade.budget.memory,
                      .compile_log = full_compile_log(grade),
                      .error = judge_error_in(grade)};
  if (!grade.input_files.empty()) detail.warnings = as_diagnostics({input_file_warning(grade.input_files)});
  for (const TestResult& test : grade.tests)
    detail.tests.push_back(record_of(problem.plan[test.index].name, test.run));
  for (std::size_t i = 0; i < grade.subtasks.size(); ++i) {
    const Subtask& subtask = problem.spec.subtasks[i];
    detail.subtasks.push_back(
        {subtask.name, grade.subtasks[i].verdict, grade.subtasks[i].earned, subtask.points});
  }
  return detail;
}

Message full_compile_log(const Grade& grade) {
  if (grade.verdict != Verdict::ce || grade.reasons.empty()) return to_message(grade.compile_log);
  const Diagnostic& reason = grade.reasons[0];
  // A diagnostic with no message is only its place: "file:line: ", or nothing.
  const std::string place = Diagnostic{reason.where, {}}.in(Locale::en);
  return message("text.line_after", grade.compile_log + place, reason.what);
}

std::optional<Diagnostic> judge_error_in(const Grade& grade) {
  if (grade.verdict != Verdict::je || grade.reasons.empty()) return std::nullopt;
  return grade.reasons[0];
}

std::vector<Diagnostic> as_diagnostics(const std::vector<Message>& messages) {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(messages.size());
  for (const Message& each : messages) diagnostics.push_back({{}, each});
  return diagnostics;
}

}  // namespace judge
