#include "explain/faster_language.hpp"

#include <algorithm>

namespace judge {

Message FasterLanguage::sentence() const {
  return message("explain.faster_language", language->name, to_text(time), to_text(time_limit));
}

std::optional<FasterLanguage> try_faster_language(const JudgeContext& judge, TestSet& tests, Source source,
                                                  const Grade& grade,
                                                  const std::function<void(const Message&)>& on_progress) {
  const std::vector<Language>& all = judge.config.languages.all();
  const auto faster = std::ranges::find(all, source.language->faster, &Language::id);
  const TestResult* failure = grade.first_failure();
  if (faster == all.end() || &*faster == source.language || !faster->available()) return std::nullopt;
  if (failure == nullptr || failure->run.by_wall_clock) return std::nullopt;
  on_progress(message("progress.faster_language", faster->name));
  source.language = &*faster;
  source.input_files = grade.input_files;

  FasterLanguage result{&*faster};
  for (const bool is_failed_test : {true, false}) {
    GradeOptions options;
    options.only = [&](std::size_t index) {
      return (index == failure->index) == is_failed_test && !judge.stop.stop_requested();
    };
    const Grade part = grade_source(judge, tests, source, options);
    if (part.verdict != Verdict::ac || judge.stop.stop_requested()) return std::nullopt;
    result.time = std::max(result.time, part.time);
    result.time_limit = part.budget.time;
  }
  return result;
}

}  // namespace judge
