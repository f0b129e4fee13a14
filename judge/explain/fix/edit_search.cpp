#include "explain/fix/edit_search.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <tuple>

#include "base/parallel.hpp"

namespace judge {
namespace {

constexpr std::size_t trials_at_once = 32;
constexpr std::size_t most_failing_in_sample = 12;
constexpr std::size_t most_passing_in_sample = 8;
constexpr int most_broken_inputs = 2;

// What it costs to extend a set, besides the costs of its edits, by what the set did.
constexpr int cost_of_other_input = 25;  // no edit yet, but not the counterexample
constexpr int cost_of_progress = 4;
constexpr int cost_of_ending_crash = 12;
constexpr int cost_of_same_effect = 14;
constexpr int cost_of_breaking = 20;
constexpr int cost_of_other_output = 40;
constexpr int cost_of_same_output = 50;

bool is_passed(const TrialResult& result) { return result.verdict == Verdict::ac; }

// A set of edits, and an input that it still fails.
struct PartialFix {
  EditSet edits;
  int priority = 0;  // the lower, the sooner
  std::size_t input = 0;
  TrialResult result;
  std::optional<std::vector<bool>> reached;
  std::size_t next = 0;  // the place, in the order of costs, of the edit to add next
};

struct SampleScore {
  int fixed = 0;
  int broken = 0;
  std::optional<std::pair<std::size_t, TrialResult>> failure;  // on the smallest input
};

class EditSearch {
 public:
  EditSearch(const EditTrials& trials, std::size_t most_runs)
      : trials_(trials), most_runs_(most_runs), by_cost_(trials.costs.size()) {
    std::iota(by_cost_.begin(), by_cost_.end(), 0);
    std::ranges::stable_sort(by_cost_, {}, [&](std::size_t edit) { return trials.costs[edit]; });
  }

  EditSearchResult run() {
    choose_sample();
    bool is_accepted = false;
    while (!is_accepted && !queue_.empty() && runs_ < most_runs_ && trials_.may_continue())
      is_accepted = try_all(next_trials());
    std::vector<EditSet> partial;
    partial.reserve(progress_.size());
    for (const auto& [rank, edits] : progress_) partial.push_back(edits);
    return {is_accepted, std::move(partial), runs_};
  }

 private:
  struct Trial {
    const PartialFix* from = nullptr;
    EditSet edits;
    TrialResult result;
    SampleScore score;
  };

  TrialResult run_one(const EditSet& edits, std::size_t input) {
    ++runs_;
    return trials_.run(edits, input);
  }

  [[nodiscard]] int cost_of(const EditSet& edits) const {
    return std::accumulate(edits.begin(), edits.end(), 0,
                           [&](int sum, std::size_t edit) { return sum + trials_.costs[edit]; });
  }

  // The sample has inputs of every size, because an edit often passes a tiny one by chance.
  void choose_sample() {
    std::vector<TrialResult> results(trials_.sample_inputs);
    std::vector<std::size_t> failing;
    std::vector<std::size_t> passing;
    for (std::size_t first = 0, loops = 0; first < results.size() && loops < 4; first += 8) {
      const std::size_t count = std::min<std::size_t>(8, results.size() - first);
      parallel_for(count, trials_.threads,
                   [&](std::size_t each) { results[first + each] = run_one({}, first + each); });
      for (std::size_t input = first; input < first + count; ++input) {
        (is_passed(results[input]) ? passing : failing).push_back(input);
        if (results[input].verdict == Verdict::tle) ++loops;
      }
    }
    const auto add_evenly = [&](const std::vector<std::size_t>& inputs, std::size_t most, bool failed) {
      const std::size_t count = std::min(most, inputs.size());
      for (std::size_t each = 0; each < count; ++each) sample_[inputs[each * inputs.size() / count]] = failed;
    };
    add_evenly(failing, most_failing_in_sample, true);
    add_evenly(passing, most_passing_in_sample, false);
    // The counterexample may show two slips at once, where another input shows only one.
    const std::size_t starts = std::min<std::size_t>(3, failing.size());
    for (std::size_t each = 0; each < starts; ++each) {
      const std::size_t input = failing[each * failing.size() / starts];
      add({{}, each == 0 ? 0 : cost_of_other_input, input, results[input]});
    }
  }

  void add(PartialFix partial) {
    if (partial.edits.size() >= most_edits_in_fix) return;
    partials_.push_back(std::move(partial));
    enqueue(partials_.size() - 1);
  }

  void enqueue(std::size_t index) {
    const PartialFix& partial = partials_[index];
    if (partial.next < by_cost_.size())
      queue_.emplace(partial.priority + trials_.costs[by_cost_[partial.next]], index);
  }

  std::vector<Trial> next_trials() {
    std::vector<Trial> batch;
    while (batch.size() < trials_at_once && !queue_.empty()) {
      const std::size_t index = queue_.top().second;
      queue_.pop();
      PartialFix& partial = partials_[index];
      if (!partial.reached) {
        ++runs_;
        partial.reached = trials_.reached(partial.edits, partial.input);
      }
      const std::size_t edit = by_cost_[partial.next++];
      enqueue(index);
      if (!partial.reached.value()[edit] || !trials_.can_add(partial.edits, edit)) continue;
      EditSet edits = partial.edits;
      edits.push_back(edit);
      EditSet sorted = edits;
      std::ranges::sort(sorted);
      if (!scored_.contains(sorted) && tried_.emplace(std::move(sorted), partial.input).second)
        batch.push_back({&partial, std::move(edits), {}, {}});
    }
    return batch;
  }

  // Stops early once the edits have clearly made the program worse.
  SampleScore score_of(const EditSet& edits, std::size_t passed_input) {
    SampleScore score;
    for (const bool failed_before : {false, true}) {
      for (const auto& [input, failed] : sample_) {
        if (failed != failed_before) continue;
        const TrialResult result = input == passed_input ? TrialResult{Verdict::ac} : run_one(edits, input);
        score.fixed += failed && is_passed(result) ? 1 : 0;
        if (is_passed(result)) continue;
        score.broken += failed ? 0 : 1;
        if (!score.failure || input < score.failure->first) score.failure = {input, result};
        if (score.broken >= most_broken_inputs || result.verdict == Verdict::tle) return score;
      }
    }
    return score;
  }

  // The first input that the edits fail.
  std::optional<std::pair<std::size_t, TrialResult>> first_failure(const EditSet& edits) {
    std::vector<TrialResult> results(trials_.inputs);
    for (std::size_t first = 0; first < results.size(); first += trials_at_once) {
      const std::size_t count = std::min(trials_at_once, results.size() - first);
      std::atomic<std::size_t> failed = SIZE_MAX;
      parallel_for(count, trials_.threads, [&](std::size_t each) {
        if (each > failed) return;
        results[first + each] = trials_.run(edits, first + each);
        if (!is_passed(results[first + each])) failed = std::min(failed.load(), each);
      });
      for (std::size_t input = first; input < first + count; ++input, ++runs_) {
        if (!is_passed(results[input])) return std::pair(input, results[input]);
      }
    }
    return std::nullopt;
  }

  // An edit that was added for one input may not be needed after a later one.
  EditSet without_needless(EditSet edits) {
    for (std::size_t index = edits.size() - 1; index-- > 0;) {
      EditSet fewer = edits;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
      if (!first_failure(fewer)) edits = std::move(fewer);
    }
    return edits;
  }

  bool try_all(std::vector<Trial> batch) {
    parallel_for(batch.size(), trials_.threads, [&](std::size_t index) {
      Trial& trial = batch[index];
      trial.result = run_one(trial.edits, trial.from->input);
      if (is_passed(trial.result)) trial.score = score_of(trial.edits, trial.from->input);
    });
    std::ranges::stable_sort(batch, {}, [&](const Trial& trial) { return cost_of(trial.edits); });
    for (Trial& trial : batch) {
      if (!is_passed(trial.result)) {
        extend_failed(trial);
      } else if (consider_passed(trial)) {
        return true;
      }
    }
    return false;
  }

  void extend_failed(const Trial& trial) {
    const TrialResult& before = trial.from->result;
    const bool ends_crash = before.verdict != Verdict::wa && trial.result.verdict == Verdict::wa;
    if (before.verdict == Verdict::wa && trial.result.verdict != Verdict::wa) return;
    const int change = ends_crash               ? cost_of_ending_crash
                       : trial.result == before ? cost_of_same_output
                                                : cost_of_other_output;
    add({trial.edits, trial.from->priority + trials_.costs[trial.edits.back()] + change, trial.from->input,
         trial.result});
  }

  // True if the edits were accepted.
  bool consider_passed(Trial& trial) {
    EditSet sorted = trial.edits;
    std::ranges::sort(sorted);
    if (!scored_.insert(std::move(sorted)).second) return false;
    SampleScore& score = trial.score;
    if (!score.failure) {
      score.failure = first_failure(trial.edits);
      if (!score.failure) return trials_.accept(without_needless(trial.edits));
      const TrialResult before = run_one({}, score.failure->first);
      sample_[score.failure->first] = !is_passed(before);
      score.broken += is_passed(before) ? 1 : 0;
    }
    // The more inputs a set fixes, the less it matters how unlikely it seemed.
    const int failing =
        static_cast<int>(std::ranges::count(sample_, true, &std::pair<const std::size_t, bool>::second));
    const int cost = cost_of(trial.edits);
    int priority = cost - cost * 3 * score.fixed / (4 * failing) +
                   cost_of_progress * static_cast<int>(trial.edits.size()) + cost_of_breaking * score.broken;
    // Many sets do just the same as a likelier one.
    const auto& [input, result] = *score.failure;
    if (!effects_.emplace(score.fixed, score.broken, input, result.verdict, result.output).second)
      priority += cost_of_same_effect;
    if (score.broken == 0 && trial.edits.size() < most_edits_in_fix) progress_.emplace(priority, trial.edits);
    add({trial.edits, priority, input, result});
    return false;
  }

  const EditTrials& trials_;
  std::size_t most_runs_;
  std::vector<std::size_t> by_cost_;
  std::atomic<std::size_t> runs_ = 0;
  std::map<std::size_t, bool> sample_;  // whether the program fails each input without edits
  std::deque<PartialFix> partials_;
  std::priority_queue<std::pair<int, std::size_t>, std::vector<std::pair<int, std::size_t>>, std::greater<>>
      queue_;
  std::set<std::pair<EditSet, std::size_t>> tried_;
  std::set<EditSet> scored_;
  std::set<std::tuple<int, int, std::size_t, Verdict, std::size_t>> effects_;
  std::multimap<int, EditSet> progress_;
};

}  // namespace

EditSearchResult search_edits(const EditTrials& trials, std::size_t most_runs) {
  return EditSearch(trials, most_runs).run();
}

}  // namespace judge
