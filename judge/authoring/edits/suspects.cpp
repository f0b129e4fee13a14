#include "authoring/edits/suspects.hpp"

#include <algorithm>

#include "authoring/cached_grading.hpp"
#include "authoring/strength/strength.hpp"
#include "base/crypto/hash.hpp"

namespace judge {
namespace {

// Most edits fail almost any test, so a few tests remove them before the search for inputs.
constexpr std::size_t first_tests = 12;
constexpr std::size_t most_small_tests = 150;

// Up to `count` of the items, evenly spaced.
template <class T>
std::vector<T> evenly_spaced(const std::vector<T>& items, std::size_t count) {
  if (items.size() <= count) return items;
  std::vector<T> chosen(count);
  for (std::size_t i = 0; i < count; ++i) chosen[i] = items[items.size() - 1 - i * items.size() / count];
  return chosen;
}

std::vector<Test> own_small_tests(const EditedSolution& solution, const TestStatistics& statistics) {
  TestSet& tests = solution.tests();
  std::vector<std::size_t> exhaustive;
  std::vector<std::size_t> others;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const PlannedTest& planned = tests.problem().plan[index];
    if (!planned.is_added() && statistics.total_cells[index] <= most_variant_cells)
      (planned.kind == "exhaustive" ? exhaustive : others).push_back(index);
  }
  std::vector<std::size_t> chosen = evenly_spaced(others, most_small_tests);
  std::ranges::copy(evenly_spaced(exhaustive, most_small_tests - chosen.size()), std::back_inserter(chosen));
  std::vector<Test> loaded(chosen.size());
  std::ranges::transform(chosen, loaded.begin(),
                         [&](std::size_t index) { return tests.load(*solution.judge().pool.take(), index); });
  return loaded;
}

// Hundreds of edits may run on each test, so those that cost much more than the cheapest are left out.
std::vector<TracedTest> cheapest_of(std::vector<TracedTest> traced) {
  if (traced.empty()) return traced;
  const std::int64_t most_cost = 2 * std::ranges::min_element(traced, {}, &TracedTest::cost)->cost + 4;
  std::erase_if(traced, [&](const TracedTest& test) { return test.cost > most_cost; });
  return traced;
}

std::vector<std::size_t> passing_all(EditedSolution& solution, const std::vector<std::size_t>& edits,
                                     const std::vector<TracedTest>& traced) {
  const std::vector<std::optional<std::size_t>> failures = solution.first_failures(edits, traced);
  std::vector<std::size_t> passing;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    if (!failures[i]) passing.push_back(edits[i]);
  }
  return passing;
}

// The shortest input that was not traced, if the unedited solution fails it in a fresh run too. Otherwise it
// only needs too many steps. Empty if there is none.
std::string input_failed_without_edits(const EditedSolution& solution, std::vector<Test> tests,
                                       const std::vector<TracedTest>& traced) {
  std::erase_if(tests, [&](const Test& test) {
    return std::ranges::any_of(traced, [&](const TracedTest& each) { return each.test.input == test.input; });
  });
  if (tests.empty()) return "";
  const Test& test = *std::ranges::min_element(tests, {}, [](const Test& each) { return each.input.size(); });
  const JudgeContext& judge = solution.judge();
  const JudgedRun run =
      run_and_judge(*judge.pool.take(), solution.tests(), solution.original(), test, judge.stop);
  judge.throw_if_stopped();
  return run.verdict == Verdict::ac ? "" : test.input;
}

Suspects search_for_suspects(EditedSolution& solution, FreshInputs& inputs,
                             const TestStatistics& statistics) {
  if (!solution.compile()) return {};
  const std::vector<TracedTest> small =
      cheapest_of(solution.trace_all(own_small_tests(solution, statistics)));
  std::vector<std::size_t> open;
  for (std::size_t edit = 0; edit < solution.edits().size(); ++edit) {
    if (solution.can_run(edit)) open.push_back(edit);
  }
  Suspects suspects{open.size()};
  open = passing_all(solution, open, evenly_spaced(small, first_tests));

  const EditLimits& limits = solution.limits();
  std::int64_t runs_left = limits.search_runs;
  for (std::size_t number = 0; number < limits.input_batches && runs_left > 0 && !open.empty(); ++number) {
    std::vector<TracedTest> traced = solution.trace_all(inputs.batch(number));
    if (suspects.failed_without_edits.empty())
      suspects.failed_without_edits = input_failed_without_edits(solution, inputs.batch(number), traced);
    const std::vector<TracedTest> batch = cheapest_of(std::move(traced));
    // No edit could be shown to be wrong, so it would be false to say that they were tried.
    if (number == 0 && batch.empty()) return {.failed_without_edits = suspects.failed_without_edits};
    const std::vector<std::optional<std::size_t>> failures = solution.first_failures(open, batch);
    std::vector<std::size_t> still_open;
    for (std::size_t i = 0; i < open.size(); ++i) {
      for (std::size_t index = 0; index < failures[i].value_or(batch.size()); ++index)
        runs_left -= batch[index].reached[open[i]] ? batch[index].cost : 0;
      if (failures[i]) suspects.edits.push_back({open[i], batch[*failures[i]].test});
      if (!failures[i]) still_open.push_back(open[i]);
    }
    open = std::move(still_open);
  }

  std::vector<std::size_t> wrong(suspects.edits.size());
  std::ranges::transform(suspects.edits, wrong.begin(), &SuspectEdit::edit);
  const std::vector<std::size_t> passing = passing_all(solution, wrong, small);
  std::erase_if(suspects.edits,
                [&](const SuspectEdit& suspect) { return std::ranges::count(passing, suspect.edit) == 0; });
  std::ranges::sort(suspects.edits, {}, &SuspectEdit::edit);
  return suspects;
}

}  // namespace

Suspects find_suspects(EditedSolution& solution, FreshInputs& inputs, const TestStatistics& statistics,
                       bool fresh) {
  const TestSet& tests = solution.tests();
  const Cache& cache = solution.judge().cache;
  std::string keys = "suspects 2" + key_of_solution(solution.judge(), tests, solution.source(), std::nullopt);
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (!tests.problem().plan[index].is_added()) keys += tests.key_of(index);
  }
  const std::string key = content_hash(keys);
  // In the cache: the number of edits tried and `failed_without_edits`, and then the edit, the input and the
  // answer of each suspect.
  std::vector<std::string> items = fresh ? std::vector<std::string>() : cache.find_list(key);
  if (items.empty()) {
    const Suspects found = search_for_suspects(solution, inputs, statistics);
    items = {std::to_string(found.edits_tried), found.failed_without_edits};
    for (const auto& [edit, failed] : found.edits)
      items.insert(items.end(), {std::to_string(edit), failed.input, failed.answer});
    cache.put_list(key, items);
  }
  Suspects suspects{cached_count(items[0]), {}, key, items.at(1)};
  for (std::size_t at = 2; at + 2 < items.size(); at += 3)
    suspects.edits.push_back({cached_count(items[at]), {items[at + 1], items[at + 2]}});
  return suspects;
}

}  // namespace judge
