#include "explain/locations/locator.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/text/text.hpp"
#include "explain/locations/fault_report.hpp"

namespace judge {
namespace {

constexpr std::size_t most_small_input_bytes = 10'000;

// A checked build is several times slower and larger. On a small input nearly all its time is start-up.
Limits limits_for_check(const Budget& real, bool is_small) {
  Budget budget = real;
  budget.time = is_small
                    ? std::chrono::seconds(4)
                    : std::clamp<Duration>(real.time * 5, std::chrono::seconds(4), std::chrono::seconds(20));
  budget.memory = real.memory * 2 + mebibytes(256);
  return limits_for(budget);
}

std::optional<FaultLocation> check_with(const Language& checked, const JudgeContext& judge,
                                        SolutionRunner& runner, const ObservedRun& failure) {
  Source source = runner.solution().source;
  source.language = &checked;
  const SlotPool::Slot slot = runner.take_slot();
  try {
    Compilation compilation = judge.compiler.compile(*slot, source);
    if (!compilation.program) {
      spdlog::debug("the checked build failed: {}", printable_line(first_error_in(compilation.log)));
      return std::nullopt;
    }
    const Solution solution{source, std::move(*compilation.program), runner.solution().budget};
    const Limits limits =
        limits_for_check(solution.budget, failure.input.text.size() <= most_small_input_bytes);
    const Outcome outcome =
        run_unjudged(*slot, runner.tests(), solution, failure.test(), limits, runner.cancel());
    spdlog::debug("the checked build wrote: {}", printable(abbreviated(outcome.log, 2000)));
    return read_fault_report(outcome.log, source.file.name);
  } catch (const JudgeFailure& error) {
    // The counterexample is still worth showing on a host that cannot run the checks.
    spdlog::warn("cannot check a solution in {}: {}", checked.name, printable_line(error.what()));
    return std::nullopt;
  }
}

}  // namespace

std::vector<FaultLocation> locate_faults(const JudgeContext& judge, SolutionRunner& runner,
                                         const ObservedRun& failure) {
  const Source& source = runner.solution().source;
  const bool is_small = failure.input.text.size() <= most_small_input_bytes;
  if (exceeded_limit(failure.run) && !is_small) return {};

  std::vector<FaultLocation> found;
  for (const Language& check : source.language->checks) {
    if (!found.empty() || !runner.has_time() || (check.is_emulated && !is_small)) break;
    if (auto location = check_with(check, judge, runner, failure)) found.push_back(std::move(*location));
  }
  // A crash of the checked build says nothing about a run that did not crash.
  if (failure.run.verdict != Verdict::rte)
    std::erase_if(found, [](const FaultLocation& each) { return each.kind == FaultLocation::Kind::crash; });

  const Crash& crash = failure.run.crash;
  const bool has_report = failure.run.verdict != Verdict::wa && !crash.error.empty();
  if (has_report && !found.empty() && found[0].kind == FaultLocation::Kind::crash)
    found[0].what = message("location.crash", crash.error);
  if (has_report && crash.line > 0 && std::ranges::count(found, crash.line, &FaultLocation::line) == 0)
    found.push_back({crash.line, FaultLocation::Kind::crash, message("location.crash", crash.error)});
  std::erase_if(found, [&](const FaultLocation& each) { return line_of(source, each.line).empty(); });
  return found;
}

std::string line_of(const Source& source, int line) {
  const std::vector<std::string_view> lines = split_lines(source.file.bytes);
  return line < 1 || line > std::ssize(lines)
             ? ""
             : abbreviated(trimmed(lines[static_cast<std::size_t>(line - 1)]), 300);
}

}  // namespace judge
