#include "base/formats/csv.hpp"
#include "cli/grading/graded_file.hpp"
#include "grading/input_files.hpp"

namespace judge {

ExitStatus status_of(Verdict verdict) {
  return verdict == Verdict::ac   ? ExitStatus::ok
         : verdict == Verdict::je ? ExitStatus::judge_failed
                                  : ExitStatus::not_accepted;
}

ExitStatus GradedFile::status() const {
  if (grade) return status_of(grade->verdict);
  return is_companion ? ExitStatus::ok : ExitStatus::bad_input;
}

Message short_reason(const GradedFile& file) {
  if (file.fault) return file.fault->what;
  const Grade& grade = *file.grade;
  if (!grade.reasons.empty()) return grade.reasons[0].what;
  if (const TestResult* failure = grade.first_failure())
    return failure->run.notes.empty() ? Message() : failure->run.notes[0];
  return grade.verdict == Verdict::ce ? to_message(first_error_in(grade.compile_log))
                                      : input_file_warning(grade.input_files);
}

json::object json_of(const GradedFile& file, const Problem& problem, Locale locale) {
  const Grade grade = file.grade.value_or(Grade());
  json::object object{{"file", file.name},
                      {"problem", problem.spec.id},
                      {"language", file.language == nullptr ? json::value() : json::value(file.language->id)},
                      {"verdict", file.grade ? json::value(code_of(grade.verdict)) : json::value()},
                      {"score", json_number(grade.score.percent())},
                      {"time_ms", milliseconds_in(grade.time)},
                      {"memory_kib", grade.memory.kib()}};
  ResultDetail detail = file.grade ? detail_of(grade, problem) : ResultDetail{.compile_log = Message()};
  if (file.fault) detail.error = file.fault;
  const json::object rest = json_of(detail, locale);
  object.insert(rest.begin(), rest.end());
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
