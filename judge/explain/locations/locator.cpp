#include "explain/locations/locator.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/text/text.hpp"
#include "explain/locations/crash_lines.hpp"
#include "explain/locations/fault_report.hpp"
#include "explain/locations/index_origin.hpp"
#include "explain/locations/samples.hpp"
#include "explain/locations/unset_values.hpp"

namespace judge {
namespace {

constexpr std::size_t most_small_input_bytes = 10'000;

using std::chrono::seconds;

class Locator {
 public:
  Locator(const JudgeContext& judge, SolutionRunner& runner, const ObservedRun& failure, bool needs_size)
      : judge_(judge),
        runner_(runner),
        failure_(failure),
        source_(runner.solution().source),
        is_small_(!needs_size && failure.input.text.size() <= most_small_input_bytes),
        tree_(source_.language->grammar ? SyntaxTree::parse(*source_.language->grammar, source_.file.bytes)
                                        : nullptr) {}

  std::vector<FaultLocation> locate() {
    const JudgedRun& run = failure_.run;
    std::vector<FaultLocation> reported;
    if (run.verdict != Verdict::wa) reported = crash_lines(run.crash, tree_.get());
    const std::optional<FaultReport> fault =
        source_.language->is_native() ? native_fault() : index_fault(reported);
    std::vector<FaultLocation> found = fault ? lines_of(*fault) : profile();
    for (FaultLocation& each : reported) {
      if (std::ranges::count(found, each.line, &FaultLocation::line) == 0) found.push_back(std::move(each));
    }
    return found;
  }

 private:
  // C and C++ go on after many faults, so they are checked whatever their verdict.
  std::optional<FaultReport> native_fault() {
    if (exceeded_limit(failure_.run) && !is_small_) return std::nullopt;
    std::optional<FaultReport> fault = check();
    if (!fault || fault->location.kind != FaultLocation::Kind::crash) return fault;
    // A crash of the checked build says nothing about a run that did not crash.
    if (failure_.run.verdict != Verdict::rte) return std::nullopt;
    if (const std::string& error = failure_.run.crash.error; !error.empty())
      fault->location.what = message("location.crash", error);
    return fault;
  }

  // Other languages stop at a bad index. If the error does not say what the index was, a check may.
  std::optional<FaultReport> index_fault(const std::vector<FaultLocation>& reported) {
    const Crash& crash = failure_.run.crash;
    if (reported.empty() || crash.cause != Cause::index) return std::nullopt;
    FaultReport fault{reported[0], bad_index_in(crash.error)};
    if (const auto checked = fault.index ? std::nullopt : check();
        checked && checked->location.line == crash.line) {
      fault.index = checked->index;
      fault.location.what = message("location.crash_with_detail", crash.error, checked->location.what);
    }
    return fault;
  }

  // The first fault that a checked build finds.
  std::optional<FaultReport> check() {
    for (const Language& checked : source_.language->checks) {
      if (!runner_.has_time()) break;
      if (checked.is_emulated && (!is_small_ || (tree_ && !may_use_unset_value(*tree_)))) continue;
      const std::optional<Outcome> outcome = run_as(checked, time_for(checked));
      if (auto found = outcome ? read_fault_report(outcome->log, source_.file.name) : std::nullopt)
        return found;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<FaultLocation> lines_of(const FaultReport& fault) const {
    if (tree_ && fault.is_of_unset_value) {
      if (auto declaration = unset_declaration(*tree_, fault.location.line))
        return {std::move(*declaration), fault.location};
    }
    if (!fault.index || !tree_) return {fault.location};
    const Instance& instance = failure_.input.instance;
    const bool has_one_case = failure_.format != nullptr && own_cases(*failure_.format, instance).size() == 1;
    return with_origin_of_index(fault, *tree_,
                                {has_one_case ? instance.cases.data() : nullptr, failure_.size()});
  }

  // On a small input, an endless loop may reach the limit on memory or output first.
  std::vector<FaultLocation> profile() {
    const JudgedRun& run = failure_.run;
    const bool is_slow = is_small_ ? exceeded_limit(run) : run.verdict == Verdict::tle;
    if (!is_slow || run.by_wall_clock || !source_.language->profiled) return {};
    // The run is stopped a fifth after its time.
    const std::optional<Outcome> outcome = run_as(*source_.language->profiled, time_to_sample() * 5 / 6);
    if (!outcome) return {};
    const auto last_line = static_cast<int>(split_lines(source_.file.bytes).size());
    return slow_lines(read_samples(outcome->log, last_line, !outcome->ended_by_itself()), tree_.get(),
                      is_small_);
  }

  // A runtime needs some of it to start.
  [[nodiscard]] Duration time_to_sample() const {
    if (!is_small_) return std::clamp<Duration>(runner_.solution().budget.time / 2, seconds(1), seconds(2));
    return std::chrono::milliseconds(source_.language->is_native() ? 300 : 1000);
  }

  // A checked build is several times slower. On a small input nearly all its time is start-up, so an endless
  // loop is not waited for.
  [[nodiscard]] Duration time_for(const Language& checked) const {
    if (!is_small_) return std::clamp<Duration>(runner_.solution().budget.time * 5, seconds(4), seconds(20));
    if (!exceeded_limit(failure_.run)) return seconds(4);
    return checked.is_emulated ? Duration(seconds(2)) : std::chrono::milliseconds(200);
  }

  // Builds the solution in a variant of its language, and runs it on the failing input.
  std::optional<Outcome> run_as(const Language& variant, Duration time) {
    if (runner_.cancel().stop_requested()) return std::nullopt;
    Source source = source_;
    source.language = &variant;
    const SlotPool::Slot slot = runner_.take_slot();
    try {
      Compilation compilation = judge_.compiler.compile(*slot, source);
      if (!compilation.program) {
        spdlog::debug("the variant's build failed: {}", printable_line(first_error_in(compilation.log)));
        return std::nullopt;
      }
      compilation.program->environment.push_back("GRIDJUDGE_SOURCE=" + source.file.name);
      const Solution solution{source, std::move(*compilation.program), runner_.solution().budget};
      Budget budget = solution.budget;
      budget.time = time;
      budget.memory = budget.memory * 2 + mebibytes(256);
      Outcome outcome = run_unjudged(*slot, runner_.tests(), solution, failure_.test(), limits_for(budget),
                                     runner_.cancel());
      spdlog::debug("the variant ran for {} and wrote: {}", to_text(outcome.cpu),
                    printable(abbreviated(outcome.log, 2000)));
      return outcome;
    } catch (const JudgeFailure& error) {
      // The counterexample is still worth showing on a host that cannot run the variant.
      spdlog::warn("cannot check a solution in {}: {}", variant.name, printable_line(error.what()));
      return std::nullopt;
    }
  }

  const JudgeContext& judge_;
  SolutionRunner& runner_;
  const ObservedRun& failure_;
  const Source& source_;
  bool is_small_;
  std::unique_ptr<const SyntaxTree> tree_;  // null if the source cannot be parsed
};

}  // namespace

std::vector<FaultLocation> locate_faults(const JudgeContext& judge, SolutionRunner& runner,
                                         const ObservedRun& failure, bool needs_size) {
  std::vector<FaultLocation> found = Locator(judge, runner, failure, needs_size).locate();
  const Source& source = runner.solution().source;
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
