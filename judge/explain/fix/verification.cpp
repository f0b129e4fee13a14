#include "explain/fix/verification.hpp"

#include <algorithm>
#include <atomic>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "mutation/mutants.hpp"

namespace judge {
namespace {

// With fewer new inputs, as for raw input, only an accepted program counts as fixed.
constexpr std::size_t least_drawn_inputs = 200;

std::vector<FaultLocation> locations_of(const Source& source, std::span<const Edit> edits) {
  std::vector<FaultLocation> locations;
  for (const Edit& edit : edits) {
    for (const LineEdit& changed : line_edits(source.file.bytes, edit.replacements)) {
      const auto is_same = [&](const FaultLocation& known) {
        return known.line == changed.line && known.what.code() == edit.slip.code();
      };
      if (std::ranges::none_of(locations, is_same))
        locations.push_back({changed.line, FaultLocation::Kind::fix, edit.slip});
    }
  }
  return locations;
}

}  // namespace

std::optional<std::vector<LineEdit>> lines_of_fix(const Source& source, std::span<const Edit> edits) {
  const std::optional<std::vector<Replacement>> replacements = combine_edits(edits);
  if (!replacements) return std::nullopt;
  std::vector<LineEdit> lines = line_edits(source.file.bytes, *replacements);
  if (lines.empty() || lines.size() > most_lines_in_fix) return std::nullopt;
  return lines;
}

// The text is made from the lines that are shown, so it is exactly what a learner who copies them gets.
std::optional<Solution> FixVerifier::build_if_passing(std::span<const Edit> edits) const {
  const Solution& original = runner_.solution();
  const auto lines = lines_of_fix(original.source, edits);
  if (!lines) return std::nullopt;
  Source source = with_text(original.source, apply_line_edits(original.source.file.bytes, *lines));
  const SlotPool::Slot slot = runner_.take_slot();
  Compilation compilation = judge_.compiler.compile(*slot, source);
  if (!compilation.program) return std::nullopt;
  Solution edited{std::move(source), std::move(*compilation.program), original.budget};
  const Test& test = inputs_.tests[0];
  const JudgedRun run =
      run_and_judge(*slot, runner_.tests(),
                    test.input.size() <= most_small_test_bytes ? with_reduced_limits(edited) : edited, test,
                    runner_.cancel());
  if (run.verdict != Verdict::ac) return std::nullopt;
  return edited;
}

bool FixVerifier::passes_counterexample(std::span<const Edit> edits) const {
  return build_if_passing(edits).has_value();
}

// The plan's tests are left to the grading.
bool FixVerifier::passes_small_inputs(const Solution& edited) const {
  WarmSolution warm(judge_, runner_.tests(), with_reduced_limits(edited));
  std::atomic<bool> has_failed = false;
  parallel_for(inputs_.first_of_plan - 1, runner_.pool().size(), [&](std::size_t index) {
    if (has_failed) return;
    const JudgedRun run =
        warm.run(*runner_.take_slot(), inputs_.tests[index + 1], {.is_trial = true}, runner_.cancel());
    if (run.verdict != Verdict::ac) has_failed = true;
  });
  return !has_failed;
}

// A grade may have only the tests that failed, but grading stops at the first of them.
bool FixVerifier::must_pass(std::size_t test) const {
  const TestResult* failure = grade_.first_failure();
  const auto passed = [&](const TestResult& each) {
    return each.index == test && each.run.verdict == Verdict::ac;
  };
  return failure == nullptr || test < failure->index || std::ranges::any_of(grade_.tests, passed) ||
         std::ranges::binary_search(inputs_.small_tests, test);
}

bool FixVerifier::has_only_other_faults(const Solution& edited, const Grade& grade) const {
  if (grade.first_failure() == nullptr || inputs_.drawn < least_drawn_inputs) return false;
  TestSet& tests = runner_.tests();
  for (const TestResult& test : grade.tests) {
    if (test.run.verdict == Verdict::ac) continue;
    if (must_pass(test.index)) return false;
    // A wrong answer where the original is right comes from the edit.
    if (test.run.verdict != Verdict::wa) continue;
    const SlotPool::Slot slot = runner_.take_slot();
    const Test loaded = tests.load(*slot, test.index);
    if (run_and_judge(*slot, tests, runner_.solution(), loaded, runner_.cancel()).verdict == Verdict::ac)
      return false;
  }
  GradeOptions rest;
  rest.only = [&](std::size_t index) {
    return must_pass(index) && std::ranges::count(grade.tests, index, &TestResult::index) == 0;
  };
  return grade_source(judge_, tests, edited.source, rest).verdict == Verdict::ac;
}

std::optional<Fix> FixVerifier::verify(std::span<const Edit> edits) const {
  const std::optional<Solution> edited = build_if_passing(edits);
  if (!edited || !passes_small_inputs(*edited) || runner_.cancel().stop_requested()) return std::nullopt;
  const Grade grade = grade_source(judge_, runner_.tests(), edited->source);
  spdlog::debug("the edited program gets {}", code_of(grade.verdict));
  const Source& source = runner_.solution().source;
  Fix fix{lines_of_fix(source, edits).value(), locations_of(source, edits), grade.verdict, {}};
  if (grade.verdict == Verdict::ac) return fix;
  if (!has_only_other_faults(*edited, grade) || runner_.cancel().stop_requested()) return std::nullopt;
  fix.remaining = *grade.first_failure();
  return fix;
}

}  // namespace judge
