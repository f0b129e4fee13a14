#include "authoring/cached_grading.hpp"

#include <spdlog/spdlog.h>

#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"

namespace judge {
namespace {

// In the cache: the verdict, the time, the memory, and the note in English and in Korean.
std::vector<std::string> items_of(const JudgedRun& run) {
  const Message note = run.notes.empty() ? Message() : run.notes[0];
  return {std::string(code_of(run.verdict)), std::to_string(run.time.count()),
          std::to_string(run.memory.count), note.in(Locale::en), note.in(Locale::ko)};
}

std::optional<JudgedRun> run_in(const std::vector<std::string>& items) {
  if (items.size() != 5) return std::nullopt;
  JudgedRun run{verdict_from_code(items[0]), Duration(parse_integer(items[1]).value_or(0)),
                Bytes{parse_integer(items[2]).value_or(0)}};
  if (!items[3].empty())
    run.notes.push_back(Message::authored({{{Locale::en, items[3]}, {Locale::ko, items[4]}}}));
  return run;
}

}  // namespace

std::string key_of_solution(const JudgeContext& judge, const TestSet& tests, const Source& source,
                            std::optional<Duration> time_limit) {
  const Language& language = *source.language;
  const Budget budget = budget_for(tests.problem().spec.limits, language, judge.config.settings.output_size);
  const std::string limits = std::to_string(time_limit.value_or(budget.time).count()) + " " +
                             std::to_string(budget.memory.count) + " " + std::to_string(budget.output.count) +
                             " " + to_text(tests.time_scale());
  return combined_hash({"trial", language.id, language.toolchain_stamp, join(language.compile, " "),
                        join(language.run, " "), source.file.bytes, limits, tests.key_of_judging(),
                        language.driver ? language.driver->stamp : ""});
}

std::size_t cached_count(const std::string& item) {
  return static_cast<std::size_t>(parse_integer(item).value());
}

Grade grade_with_cache(const JudgeContext& judge, TestSet& tests, const Source& source, GradeOptions options,
                       bool fresh) {
  const std::string solution = key_of_solution(judge, tests, source, options.time_limit);
  const auto key_of = [&](std::size_t index) { return combined_hash({solution, tests.key_of(index)}); };
  std::vector<char> recalled(tests.size());
  if (!fresh) {
    options.recall = [&](std::size_t index) {
      std::optional<JudgedRun> run = run_in(judge.cache.find_list(key_of(index)));
      recalled[index] = run ? 1 : 0;
      return run;
    };
  }
  options.on_result = [&, also = options.on_result](std::size_t index, const JudgedRun& run) {
    if (also) also(index, run);
    if (recalled[index] != 0) return;
    judge.cache.put_list(key_of(index), items_of(run));
    spdlog::debug("{} ran on {}", printable_line(source.shown_name), tests.problem().plan[index].name);
  };
  options.on_progress = [&](std::size_t /*done*/, const PlannedTest& /*next*/) { judge.throw_if_stopped(); };
  judge.throw_if_stopped();
  return grade_source(judge, tests, source, options);
}

}  // namespace judge
