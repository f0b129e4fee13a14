#include "base/csv.hpp"
#include "base/text.hpp"
#include "cli/graded_file.hpp"

namespace judge {

ExitStatus status_of(Verdict verdict) {
  return verdict == Verdict::ac   ? ExitStatus::ok
         : verdict == Verdict::je ? ExitStatus::judge_failed
                                  : ExitStatus::not_accepted;
}

ExitStatus GradedFile::status() const { return grade ? status_of(grade->verdict) : ExitStatus::bad_input; }

std::string full_compile_log(const Grade& grade, Locale locale) {
  const bool explained = grade.verdict == Verdict::ce && !grade.reasons.empty();
  return explained ? grade.compile_log + grade.reasons[0].in(locale) + "\n" : grade.compile_log;
}

Message short_reason(const GradedFile& file) {
  if (file.fault) return file.fault->what;
  const Grade& grade = *file.grade;
  if (!grade.reasons.empty()) return grade.reasons[0].what;
  if (const TestResult* failure = grade.first_failure())
    return failure->trial.notes.empty() ? Message() : failure->trial.notes[0];
  return grade.verdict == Verdict::ce ? to_message(first_error_in(grade.compile_log)) : Message();
}

json::object json_of(const std::string& test_name, const Trial& trial, Locale locale) {
  json::object object{{"name", test_name},
                      {"verdict", code_of(trial.verdict)},
                      {"time_ms", milliseconds_in(trial.time)},
                      {"memory_kib", trial.memory.kib()}};
  if (trial.verdict == Verdict::tle) object["clock"] = trial.by_wall_clock ? "wall" : "cpu";
  if (!trial.notes.empty()) object["notes"] = json_of(trial.notes, locale);
  return object;
}

json::object json_of(const GradedFile& file, const Problem& problem, Locale locale) {
  const Grade ungraded;
  const Grade& grade = file.grade ? *file.grade : ungraded;
  json::object object{
      {"file", file.name}, {"problem", problem.spec.id}, {"language", nullptr}, {"verdict", nullptr}};
  if (file.language != nullptr) object["language"] = file.language->id;
  if (file.grade) object["verdict"] = code_of(grade.verdict);
  object["score"] = json_number(grade.score.percent());
  object["time_ms"] = milliseconds_in(grade.time);
  object["memory_kib"] = grade.memory.kib();
  if (file.grade) {
    object["time_limit_ms"] = milliseconds_in(grade.budget.time);
    object["memory_limit_kib"] = grade.budget.memory.kib();
  }
  object["compile_log"] = full_compile_log(grade, locale);

  json::array tests;
  for (const TestResult& test : grade.tests)
    tests.emplace_back(json_of(problem.plan[test.index].name, test.trial, locale));
  object["tests"] = std::move(tests);
  json::array subtasks;
  for (std::size_t i = 0; i < grade.subtasks.size(); ++i) {
    const Subtask& subtask = problem.spec.subtasks[i];
    subtasks.emplace_back(json::object{{"name", subtask.name},
                                       {"verdict", code_of(grade.subtasks[i].verdict)},
                                       {"points", json_number(grade.subtasks[i].earned)},
                                       {"max_points", json_number(subtask.points)}});
  }
  if (!subtasks.empty()) object["subtasks"] = std::move(subtasks);
  if (file.fault) object["error"] = json_of(*file.fault, locale);
  if (grade.verdict == Verdict::je && !grade.reasons.empty())
    object["error"] = json_of(grade.reasons[0], locale);
  return object;
}

std::string csv_of(const std::vector<GradedFile>& files, const Problem& problem, Locale locale) {
  std::string text(csv_byte_order_mark);
  text += csv_row(
      {"file", "problem", "language", "verdict", "score", "time_ms", "memory_kib", "failed_test", "note"});
  for (const GradedFile& file : files) {
    std::vector<std::string> row{file.name, problem.spec.id,
                                 file.language == nullptr ? "" : file.language->id};
    if (const auto& grade = file.grade) {
      const TestResult* failure = grade->first_failure();
      row.insert(row.end(),
                 {std::string(code_of(grade->verdict)), to_text(grade->score.percent()),
                  std::to_string(milliseconds_in(grade->time)), std::to_string(grade->memory.kib()),
                  failure == nullptr ? "" : problem.plan[failure->index].name});
    }
    row.resize(8);
    row.push_back(short_reason(file).in(locale));
    text += csv_row(row);
  }
  return text;
}

}  // namespace judge
