#include "explain/fix/fix_search.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/parallel.hpp"
#include "base/text/text.hpp"
#include "base/units.hpp"
#include "explain/fix/switched_trials.hpp"
#include "explain/fix/verification.hpp"
#include "mutation/edits/likely_edits.hpp"

namespace judge {
namespace {

constexpr std::size_t most_switched_edits = 2500;
constexpr std::size_t most_trial_runs = 4500;
constexpr std::size_t most_combined_trial_runs = 800;
constexpr std::size_t most_partial_fixes = 4;
constexpr int most_verifications = 4;
constexpr Duration work_for_switched_edits = std::chrono::seconds(9);
// The work for edits that each need a compilation.
constexpr Duration work_for_separate_edits = std::chrono::seconds(2);
constexpr Duration work_for_large_input = std::chrono::seconds(8);
// A smaller input fits any array, and cannot be slow.
constexpr std::int64_t least_large_size = 10;
constexpr int most_cost_to_try_first = 13;
constexpr int most_cost_of_separate_edit = 24;
constexpr int saving_on_known_line = 6;

class FixSearch {
 public:
  FixSearch(const JudgeContext& judge, SolutionRunner& runner, const FixRequest& request,
            const SyntaxTree& tree)
      : judge_(judge),
        runner_(runner),
        request_(request),
        tree_(tree),
        inputs_(trial_inputs(runner, judge.cache, request.sampler, request.counterexample)),
        verifier_(judge, runner, request.grade, inputs_) {}

  std::optional<Fix> run(const std::vector<Edit>& all) {
    const ObservedRun& failure = request_.counterexample;
    const bool is_small = failure.input.text.size() <= most_small_test_bytes;
    const bool may_be_size = !is_small || failure.size() >= least_large_size;
    std::vector<Edit> switched;
    std::vector<Edit> separate;
    for (const Edit& edit : all) {
      if (edit.scope == EditScope::large_input && may_be_size) separate.push_back(edit);
      if (edit.scope == EditScope::any_input && switched.size() < most_switched_edits)
        switched.push_back(edit);
    }
    if (!is_small) try_separately(std::exchange(separate, {}), work_for_large_input);
    if (!fix_ && (is_small || !exceeded_limit(failure.run))) try_switched(switched, separate);
    std::ranges::stable_sort(separate, {}, &Edit::cost);
    try_separately(separate, work_for_separate_edits);
    return std::move(fix_);
  }

 private:
  [[nodiscard]] bool may_continue() const {
    return !fix_ && verifications_ < most_verifications && runner_.has_time();
  }

  bool verify(std::span<const Edit> edits) {
    ++verifications_;
    for (const LineEdit& line :
         lines_of_fix(runner_.solution().source, edits).value_or(std::vector<LineEdit>()))
      spdlog::debug("verifying line {}: {}", line.line, printable_line(line.after));
    fix_ = verifier_.verify(edits);
    return fix_.has_value();
  }

  // Each of `groups` is one choice of the search, and has one edit or several.
  EditSearchResult search_groups(const std::vector<std::vector<Edit>>& groups, SwitchedTrials& switched,
                                 std::size_t most_runs) {
    const auto edits_in = [&](const EditSet& set) {
      std::vector<Edit> edits;
      for (const std::size_t group : set)
        edits.insert(edits.end(), groups[group].begin(), groups[group].end());
      return edits;
    };
    EditTrials trials = switched.trials();
    trials.can_add = [&](EditSet set, std::size_t edit) {
      const auto fits = [&](std::size_t other) { return switched.mutants().can_combine(edit, other); };
      if (!std::ranges::all_of(set, fits)) return false;
      set.push_back(edit);
      return lines_of_fix(runner_.solution().source, edits_in(set)).has_value();
    };
    trials.accept = [&](const EditSet& set) { return verify(edits_in(set)); };
    const WorkPhase phase(runner_.budget(), work_for_switched_edits);
    trials.may_continue = [&] { return may_continue() && !phase.is_over(); };
    EditSearchResult result = search_edits(trials, most_runs);
    spdlog::debug("searched {} edits with {} compilations and {} runs; {} fix some inputs", groups.size(),
                  switched.mutants().compilations(), result.runs, result.partial.size());
    return result;
  }

  // Adds the edits that cannot be switched to `separate`.
  void try_switched(const std::vector<Edit>& edits, std::vector<Edit>& separate) {
    if (!may_continue()) return;
    std::vector<std::vector<Edit>> groups;
    groups.reserve(edits.size());
    for (const Edit& edit : edits) groups.push_back({edit});
    std::vector<std::vector<Edit>> combined;
    {
      SwitchedTrials switched(judge_, runner_, tree_, groups, inputs_);
      const Mutants& mutants = switched.mutants();
      std::vector<Edit> likeliest;
      for (std::size_t edit = 0; edit < edits.size(); ++edit) {
        if (mutants.is_unswitchable(edit) && edits[edit].cost <= most_cost_of_separate_edit)
          (edits[edit].cost <= most_cost_to_try_first ? likeliest : separate).push_back(edits[edit]);
      }
      try_separately(likeliest, work_for_separate_edits);
      if (mutants.is_empty() || !may_continue()) return;
      std::vector<EditSet> partial = search_groups(groups, switched, most_trial_runs).partial;
      partial.resize(std::min(partial.size(), most_partial_fixes));
      for (const EditSet& set : partial) add_combinations(edits, mutants, set, combined);
    }
    if (combined.empty() || !may_continue()) return;
    SwitchedTrials switched(judge_, runner_, tree_, combined, inputs_);
    if (!switched.mutants().is_empty()) search_groups(combined, switched, most_combined_trial_runs);
  }

  // Two edits within one expression or statement cannot be switched separately, but they can as one.
  void add_combinations(const std::vector<Edit>& edits, const Mutants& mutants, const EditSet& partial,
                        std::vector<std::vector<Edit>>& combined) const {
    std::vector<Edit> group;
    group.reserve(partial.size() + 1);
    for (const std::size_t edit : partial) group.push_back(edits[edit]);
    for (std::size_t edit = 0; edit < edits.size(); ++edit) {
      const auto fits = [&](std::size_t other) { return mutants.can_combine(edit, other); };
      if (!mutants.has(edit) || std::ranges::all_of(partial, fits)) continue;
      group.push_back(edits[edit]);
      if (lines_of_fix(runner_.solution().source, group)) combined.push_back(group);
      group.pop_back();
    }
  }

  void try_separately(const std::vector<Edit>& edits, Duration work) {
    constexpr std::size_t at_once = 2;
    const WorkPhase phase(runner_.budget(), work);
    for (std::size_t first = 0; first < edits.size() && may_continue() && !phase.is_over();
         first += at_once) {
      const auto some = std::span(edits).subspan(first, std::min(at_once, edits.size() - first));
      std::array<bool, at_once> passes{};
      parallel_for(some.size(), runner_.pool().size(), [&](std::size_t index) {
        passes.at(index) = verifier_.passes_counterexample(some.subspan(index, 1));
      });
      for (std::size_t index = 0; index < some.size() && !fix_; ++index) {
        if (passes.at(index)) verify(some.subspan(index, 1));
      }
    }
  }

  const JudgeContext& judge_;
  SolutionRunner& runner_;
  const FixRequest& request_;
  const SyntaxTree& tree_;
  TrialInputs inputs_;
  FixVerifier verifier_;
  std::optional<Fix> fix_;
  int verifications_ = 0;
};

}  // namespace

std::optional<Fix> search_for_fix(const JudgeContext& judge, SolutionRunner& runner,
                                  const FixRequest& request) {
  const std::unique_ptr<const SyntaxTree> tree = parse_source(runner.solution().source);
  if (!tree || !runner.has_time()) return std::nullopt;
  std::vector<Edit> edits = likely_edits(*tree, parse_integer(trimmed(request.counterexample.test().answer)));
  std::erase_if(edits, [&](const Edit& edit) { return !lines_of_fix(runner.solution().source, {&edit, 1}); });
  for (Edit& edit : edits) {
    const int line = tree->around(edit.replacements[0].begin, edit.replacements[0].end).line;
    if (std::ranges::count(request.known, line, &FaultLocation::line) > 0) edit.cost -= saving_on_known_line;
  }
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  try {
    return FixSearch(judge, runner, request, *tree).run(edits);
  } catch (const JudgeFailure& error) {
    // The counterexample is still worth showing.
    spdlog::warn("cannot search for a fix: {}", printable_line(error.what()));
    return std::nullopt;
  }
}

}  // namespace judge
