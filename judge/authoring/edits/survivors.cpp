#include "authoring/edits/survivors.hpp"

#include <algorithm>
#include <deque>

#include "authoring/cached_grading.hpp"
#include "authoring/edits/suspects.hpp"
#include "authoring/strength/strength.hpp"
#include "base/crypto/hash.hpp"
#include "base/text/text.hpp"
#include "explain/search/solution_runner.hpp"

namespace judge {
namespace {

constexpr std::size_t most_output_bytes = 2000;

struct ConfirmedEdit {
  std::size_t edit = 0;
  Test failed;
  Verdict verdict = Verdict::wa;
  std::string output;
};

class SuspectChecker {
 public:
  SuspectChecker(EditedSolution& solution, const FreshInputs& inputs, const TestStatistics& statistics,
                 bool fresh)
      : solution_(solution),
        judge_(solution.judge()),
        tests_(solution.tests()),
        inputs_(inputs),
        statistics_(statistics),
        fresh_(fresh) {}

  // Returns the number of suspects that are left when the limit is reached.
  std::size_t check(const std::vector<SuspectEdit>& suspects, std::vector<ConfirmedEdit>& confirmed) {
    if (suspects.empty() || !solution_.compile()) return 0;
    open_.assign(suspects.begin(), suspects.end());
    std::vector<Test> added;
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      if (tests_.problem().plan[index].is_added()) added.push_back(tests_.load(*judge_.pool.take(), index));
    }
    drop_those_failing(added);
    for (std::size_t count = 0; count < solution_.limits().confirmations && !open_.empty(); ++count) {
      const SuspectEdit suspect = std::move(open_.front());
      open_.pop_front();
      std::optional<ConfirmedEdit> survivor = confirm(suspect);
      if (!survivor) continue;
      // An edit that the same input exposes shows nothing new about the tests, so it comes last.
      std::ranges::move(drop_those_failing({survivor->failed}), std::back_inserter(open_));
      confirmed.push_back(std::move(*survivor));
    }
    return open_.size();
  }

 private:
  // Returns those that it drops.
  std::vector<SuspectEdit> drop_those_failing(const std::vector<Test>& tests) {
    if (open_.empty()) return {};
    std::vector<std::size_t> edits(open_.size());
    std::ranges::transform(open_, edits.begin(), &SuspectEdit::edit);
    const auto failures = solution_.first_failures(edits, solution_.trace_all(tests));
    std::deque<SuspectEdit> kept;
    std::vector<SuspectEdit> dropped;
    for (std::size_t i = 0; i < edits.size(); ++i)
      failures[i] ? dropped.push_back(std::move(open_[i])) : kept.push_back(std::move(open_[i]));
    open_ = std::move(kept);
    return dropped;
  }

  // The large tests come first, because the edit has passed the small ones in warm runs.
  bool passes_every_test(const Source& source) {
    for (const bool large : {true, false}) {
      GradeOptions options;
      options.only = [&](std::size_t index) {
        return (statistics_.total_cells[index] > most_variant_cells) == large;
      };
      const Grade grade = grade_with_cache(judge_, tests_, source, options, fresh_);
      const TestResult* failure = grade.first_failure();
      // A test that catches one suspect often catches others, and a warm run costs less than a compilation.
      if (failure != nullptr && !exceeded_limit(failure->run)) {
        const Test catching = tests_.load(*judge_.pool.take(), failure->index);
        drop_those_failing({catching});
      }
      if (grade.verdict != Verdict::ac) return false;
    }
    return true;
  }

  // Nothing unless the unedited solution passes the input, and the edited one fails it in the same way twice.
  // An edit that reads outside an array may fail only sometimes, and no test could be relied on to catch it.
  std::optional<ConfirmedEdit> failure_on(const Test& test, const Solution& edited, std::size_t edit) {
    const SlotPool::Slot slot = judge_.pool.take();
    const auto run = [&](const Solution& program) {
      JudgedRun result = run_and_judge(*slot, tests_, program, test, judge_.stop);
      judge_.throw_if_stopped();
      return result;
    };
    const JudgedRun first = run(edited);
    if (first.verdict == Verdict::ac || run(solution_.original()).verdict != Verdict::ac) return std::nullopt;
    if (!exceeded_limit(first) && run(edited).verdict != first.verdict) return std::nullopt;
    return ConfirmedEdit{edit, test, first.verdict, abbreviated(first.output, most_output_bytes)};
  }

  Test shrunk(const SuspectEdit& suspect) {
    const SlotPool::Slot slot = judge_.pool.take();
    return inputs_.shrunk(*slot, suspect.failed, solution_.limits().shrinking_tries, [&](const Test& test) {
      const std::optional<TracedTest> traced = solution_.trace(*slot, test);
      return traced && solution_.fails(*slot, suspect.edit, *traced);
    });
  }

  std::optional<ConfirmedEdit> confirm(const SuspectEdit& suspect) {
    const Source source = solution_.source_with(suspect.edit);
    Grade failure;
    const std::optional<Solution> edited = build_solution(judge_, tests_.problem(), source, failure);
    if (!edited) return std::nullopt;
    std::optional<ConfirmedEdit> found = failure_on(suspect.failed, *edited, suspect.edit);
    if (!found || !passes_every_test(source)) return std::nullopt;
    const Test smaller = shrunk(suspect);
    if (smaller.input == suspect.failed.input) return found;
    return failure_on(smaller, *edited, suspect.edit).value_or(*found);
  }

  EditedSolution& solution_;
  const JudgeContext& judge_;
  TestSet& tests_;
  const FreshInputs& inputs_;
  const TestStatistics& statistics_;
  bool fresh_;
  std::deque<SuspectEdit> open_;  // in the order in which to confirm them
};

SurvivingEdit survivor_of(const EditedSolution& solution, const std::string& name, ConfirmedEdit confirmed) {
  const std::string_view text = solution.source().file.bytes;
  const std::vector<Replacement>& replacements = solution.edits().at(confirmed.edit).replacements;
  std::vector<LineEdit> lines = line_edits(text, replacements);
  const int line = lines.at(0).line;
  return {name,
          line,
          std::move(lines),
          solution.source_with(confirmed.edit),
          std::move(confirmed.failed),
          confirmed.verdict,
          std::move(confirmed.output)};
}

}  // namespace

EditStrength measure_with_edits(EditedSolution& solution, const std::string& name, FreshInputs& inputs,
                                const TestStatistics& statistics, bool fresh) {
  const TestSet& tests = solution.tests();
  const Cache& cache = solution.judge().cache;
  const Suspects suspects = find_suspects(solution, inputs, statistics, fresh);
  std::string keys = "survivors" + suspects.key;
  for (std::size_t index = 0; index < tests.size(); ++index) keys += tests.key_of(index);
  const std::string key = content_hash(keys);
  // In the cache: the number of unconfirmed edits, and then five items for each survivor.
  std::vector<std::string> items = fresh ? std::vector<std::string>() : cache.find_list(key);
  if (items.empty()) {
    std::vector<ConfirmedEdit> confirmed;
    items.push_back(
        std::to_string(SuspectChecker(solution, inputs, statistics, fresh).check(suspects.edits, confirmed)));
    for (const auto& [edit, failed, verdict, output] : confirmed)
      items.insert(items.end(), {std::to_string(edit), failed.input, failed.answer,
                                 std::string(code_of(verdict)), output});
    cache.put_list(key, items);
  }
  EditStrength strength{suspects.edits_tried, {}, cached_count(items[0]), suspects.failed_without_edits};
  for (std::size_t at = 1; at + 4 < items.size(); at += 5) {
    strength.survivors.push_back(survivor_of(solution, name,
                                             {cached_count(items[at]),
                                              {items[at + 1], items[at + 2]},
                                              verdict_from_code(items[at + 3]),
                                              items[at + 4]}));
  }
  return strength;
}

}  // namespace judge
