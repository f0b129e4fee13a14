#include "grading/grader.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "base/text/saved_text.hpp"
#include "base/text/text.hpp"
#include "grading/input_files.hpp"
#include "toolchain/visual_studio.hpp"

namespace judge {
namespace {

// Runs a solution's tests on all the pool's slots. Tests start in order, and a test is skipped or cancelled
// once earlier failures mean that it cannot change the result. Any results of such tests are dropped, so the
// grade is the same as with a single slot.
class ParallelGrader {
 public:
  ParallelGrader(SlotPool& pool, TestSet& tests, const Solution& solution, const GradeOptions& options)
      : pool_(pool),
        tests_(tests),
        solution_(solution),
        options_(options),
        scorer_(tests.problem().spec.subtasks),
        entries_(tests.size()) {}

  void run(Grade& grade) {
    parallel_for(entries_.size(), pool_.size(), [&](std::size_t index) { run_test(index); });
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      Entry& entry = entries_[index];
      if (can_skip(index)) continue;
      if (entry.error) std::rethrow_exception(entry.error);
      if (!entry.run) continue;
      grade.time = std::max(grade.time, entry.run->time);
      grade.memory = std::max(grade.memory, entry.run->memory);
      grade.tests.push_back({index, std::move(*entry.run)});
    }
    if (!options_.only) reject_empty_subtasks();
    const TestResult* failure = grade.first_failure();
    grade.verdict = failure == nullptr ? Verdict::ac : failure->run.verdict;
    grade.subtasks = scorer_.results();
    grade.score = scorer_.score();
  }

 private:
  struct Entry {
    std::vector<bool> membership;  // empty until the test is loaded
    std::optional<JudgedRun> run;
    std::exception_ptr error;
    std::stop_source stop;
  };

  // Call this with the mutex held, or after the threads have ended.
  [[nodiscard]] bool can_skip(std::size_t index) const {
    return index > first_error_ ||
           (!options_.all_tests && scorer_.can_skip(index, entries_[index].membership));
  }

  void cancel_skippable_tests() {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      if (can_skip(index)) entries_[index].stop.request_stop();
    }
  }

  void run_test(std::size_t index) {
    Entry& entry = entries_[index];
    if (entry.stop.stop_requested() || (options_.only && !options_.only(index))) return;
    try {
      const SlotPool::Slot slot = pool_.take();
      const Test test = tests_.load(*slot, index);
      {
        const std::scoped_lock lock(mutex_);
        entry.membership = test.subtasks;
        if (options_.on_progress) options_.on_progress(done_, tests_.problem().plan[index]);
        if (can_skip(index)) return;
      }
      std::optional<JudgedRun> known = options_.recall ? options_.recall(index) : std::nullopt;
      JudgedRun run =
          known ? std::move(*known) : run_and_judge(*slot, tests_, solution_, test, entry.stop.get_token());
      run.output = utf8_prefix(run.output, run.verdict == Verdict::ac ? 0 : kept_output_bytes);
      run.output.shrink_to_fit();
      if (run.verdict == Verdict::ac) run.log = run.returned = run.printed = std::string();

      const std::scoped_lock lock(mutex_);
      ++done_;
      if (entry.stop.stop_requested()) return;
      entry.run = std::move(run);
      if (options_.on_result) options_.on_result(index, *entry.run);
      if (entry.run->verdict == Verdict::ac) return;
      scorer_.record_failure(index, entry.membership, entry.run->verdict);
      cancel_skippable_tests();
    } catch (const Error&) {
      // The error is rethrown only if the test turns out to be needed.
      const std::scoped_lock lock(mutex_);
      entry.error = std::current_exception();
      if (entry.membership.empty()) first_error_ = std::min(first_error_, index);
      cancel_skippable_tests();
    }
  }

  // Every solution would get the points of a subtask that has no tests.
  void reject_empty_subtasks() const {
    const std::vector<Subtask>& subtasks = tests_.problem().spec.subtasks;
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
      const auto belongs = [&](const Entry& entry) {
        return entry.membership.empty() || entry.membership[i];
      };
      if (std::ranges::none_of(entries_, belongs))
        throw BadInput(subtasks[i].where, message("test.empty_subtask", subtasks[i].name));
    }
  }

  SlotPool& pool_;
  TestSet& tests_;
  const Solution& solution_;
  const GradeOptions& options_;
  std::mutex mutex_;
  SubtaskScorer scorer_;
  std::vector<Entry> entries_;
  std::size_t first_error_ = SIZE_MAX;
  std::size_t done_ = 0;
};

// Generates tests on a spare slot while the solution compiles. Errors are ignored, because they occur again
// when the test is needed.
void make_tests_ahead(SlotPool& pool, TestSet& tests, const GradeOptions& options,
                      const std::stop_token& stop) {
  try {
    for (std::size_t index = 0; index < tests.size() && !stop.stop_requested(); ++index) {
      if ((!options.only || options.only(index)) && !tests.is_cached(index)) tests.load(*pool.take(), index);
    }
  } catch (const std::exception& error) {
    spdlog::debug("making tests ahead: {}", printable(error.what()));
  }
}

Grade grade_once(const JudgeContext& judge, TestSet& tests, const Source& source,
                 const GradeOptions& options) {
  Grade grade;
  std::jthread ahead;
  if (judge.pool.size() > 1)
    ahead = std::jthread(
        [&](const std::stop_token& stop) { make_tests_ahead(judge.pool, tests, options, stop); });
  std::optional<Solution> solution = build_solution(judge, tests.problem(), source, grade);
  ahead.request_stop();
  if (!solution) return grade;
  grade.budget.time = solution->budget.time = options.time_limit.value_or(grade.budget.time);
  if (options.may_supply_input_files)
    solution->source.input_files = input_files_needed(judge.pool, tests, *solution);
  grade.input_files = solution->source.input_files;
  ParallelGrader(judge.pool, tests, *solution, options).run(grade);
  if (grade.verdict != Verdict::ac && !solution->program.verify())
    throw JudgeFailure(message("cache.damaged"));
  return grade;
}

}  // namespace

const TestResult* Grade::first_failure() const {
  const auto found =
      std::ranges::find_if(tests, [](const TestResult& test) { return test.run.verdict != Verdict::ac; });
  return found == tests.end() ? nullptr : &*found;
}

std::optional<Message> refuse_language(const Spec& spec, const Language& language,
                                       const Languages& languages) {
  if (!spec.function || language.driver) return std::nullopt;
  std::vector<std::string> ids;
  for (const Language& other : languages.all()) {
    if (other.driver) ids.push_back(other.id);
  }
  return message("function.other_language", language.name, join(ids, ", "));
}

std::optional<Solution> build_solution(const JudgeContext& judge, const Problem& problem, Source source,
                                       Grade& grade) {
  grade.budget = budget_for(problem.spec.limits, *source.language, judge.config.settings.output_size);
  const Bytes longest = problem.spec.limits.source.value_or(Bytes{INT64_MAX});
  std::optional<Message> refusal = refuse_language(problem.spec, *source.language, judge.config.languages);
  if (source.file.bytes.size() > longest.size()) refusal = message("file.too_large", to_text(longest));
  if (problem.spec.function) source.function = problem.spec.function->signature;
  Compilation compilation =
      refusal ? Compilation{{}, "", *refusal} : judge.compiler.compile(*judge.pool.take(), source);
  grade.compile_log = std::move(compilation.log);
  if (compilation.program) return Solution{std::move(source), std::move(*compilation.program), grade.budget};
  grade.verdict = Verdict::ce;
  grade.subtasks.assign(problem.spec.subtasks.size(), {Verdict::ce, {}});
  if (!compilation.reason.empty()) grade.reasons.push_back({{}, compilation.reason});
  // Code copied from a web page can contain special spaces, which compilers show as a blank or as raw bytes.
  if (const auto at = find_special_space(source.file.bytes); at && compilation.reason.empty())
    grade.reasons.push_back(
        {{}, message("compile.special_space", place_in(source.file.bytes, *at, "").line)});
  if (const Message hint = visual_studio_hint_for_log(source, grade.compile_log);
      !hint.empty() && grade.reasons.empty())
    grade.reasons.push_back({{}, hint});
  return std::nullopt;
}

Grade grade_source(const JudgeContext& judge, TestSet& tests, const Source& source,
                   const GradeOptions& options) {
  for (bool last = false;; last = true) {
    try {
      judge.cache.prepare();
      return grade_once(judge, tests, source, options);
    } catch (const JudgeFailure& failure) {
      spdlog::debug("judge failure: {}", printable(failure.what()));
      if (!last) continue;
      Grade grade;
      grade.budget =
          budget_for(tests.problem().spec.limits, *source.language, judge.config.settings.output_size);
      grade.subtasks.assign(tests.problem().spec.subtasks.size(), {Verdict::je, {}});
      grade.reasons = failure.diagnostics();
      return grade;
    }
  }
}

}  // namespace judge
