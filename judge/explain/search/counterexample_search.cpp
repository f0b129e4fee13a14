#include "explain/search/counterexample_search.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <set>

#include "explain/search/probes.hpp"
#include "explain/search/short_lists.hpp"

namespace judge {
namespace {

// A size is a number of cells and items.
// A person can check a counterexample of this size by hand. A larger one gets extra shrinking.
constexpr std::int64_t readable_size = 12;
// If an input is still larger than this after shrinking, its size is taken to be the cause of the failure.
constexpr std::int64_t small_failure_size = 150;
constexpr std::int64_t infinite_loop_size = 30;
constexpr std::int64_t most_size_from_a_secret = 20;
constexpr std::int64_t huge_size = 50'000;
constexpr std::size_t first_fresh_draw = 100'000;
// How many inputs with few commands to try if a small input is known to fail, and if none is.
constexpr std::size_t most_short_lists = 3000;
constexpr std::size_t first_short_lists = 360;

bool is_over_limit(const ObservedRunPtr& observed) { return exceeded_limit(observed->run); }

// The run that failed in grading. A long wrong answer is run again, because the grader keeps only its start.
ObservedRunPtr graded_failure(SolutionRunner& runner, const TestResult& failure) {
  ObservedRunPtr observed = std::make_shared<const ObservedRun>(runner.of_test(failure.index, failure.run));
  if (failure.run.verdict != Verdict::wa || failure.has_whole_output()) return observed;
  ObservedRunPtr again = runner.confirm(*observed);
  return again->failed() ? again : observed;
}

// Whether two cases have the same grid, or the same list that is not empty.
bool share_a_part(const InputFormat& format, const Case& one, const Case& other) {
  const bool is_printed = format.grid.dense || format.grid.sparse;
  if ((is_printed || !has_parts(format)) && one.grid == other.grid) return true;
  for (std::size_t list = 0; list < one.lists.size(); ++list) {
    if (!one.lists[list].empty() && one.lists[list] == other.lists[list]) return true;
  }
  for (std::size_t grid = 0; grid < one.other_grids.size(); ++grid) {
    const std::vector<Grid<Cell>>& copies = one.other_grids[grid];
    if (std::ranges::find_first_of(copies, other.other_grids[grid]) != copies.end()) return true;
  }
  return false;
}

// Tells a slow program from an endless loop, which is quick on every input that it passes. Safe to use from
// several threads.
class SlowPasses {
 public:
  explicit SlowPasses(Duration noise) : noise_(noise) {}

  void add(const JudgedRun& run) {
    const std::scoped_lock lock(mutex_);
    if (run.verdict == Verdict::ac) times_.insert(run.time);
  }

  // One slow run may be the first of a warm runner.
  [[nodiscard]] bool are_common() const {
    const std::scoped_lock lock(mutex_);
    return times_.size() > 2 && *std::prev(times_.end(), 2) > *times_.begin() * 2 + noise_;
  }

 private:
  Duration noise_;
  mutable std::mutex mutex_;
  std::multiset<Duration> times_;
};

class GridSearch {
 public:
  GridSearch(const CounterexampleSearch& context, const InstanceEditor& editor, const Sampler& sampler)
      : context_(context), runner_(context.runner), editor_(editor), sampler_(sampler) {}

  // Whether it has followed warm runs that proved wrong.
  [[nodiscard]] bool must_start_again() const {
    return may_follow_warm_runs_ && runner_.were_warm_runs_wrong();
  }

  SearchResult run() {
    const TestResult* failure = context_.grade.first_failure();
    if (failure == nullptr) {
      search(nullptr, nullptr);
    } else if (const PlannedTest& planned = runner_.problem().plan[failure->index];
               runner_.secrets().hides(planned)) {
      search_without_secret(*failure);
    } else {
      search(graded_failure(runner_, *failure), &planned);
    }
    confirm_if_warm();
    if (result_.smallest && !result_.smallest->failed()) result_.smallest = nullptr;
    return std::move(result_);
  }

 private:
  void confirm_if_warm() {
    if (result_.smallest && result_.smallest->is_warm) result_.smallest = runner_.confirm(*result_.smallest);
  }

  void search_without_secret(const TestResult& failure) {
    search(nullptr, nullptr);
    if (must_start_again()) return;
    for (std::size_t index = failure.index + 1; !result_.smallest && index < runner_.tests().size();
         ++index) {
      const ObservedRunPtr observed = runner_.measure_test(index);
      if (observed && observed->failed()) search(observed, &runner_.problem().plan[index]);
    }
    if (result_.smallest || !runner_.has_time()) return;
    const ObservedRunPtr secret = graded_failure(runner_, failure);
    if (exceeded_limit(secret->run) && !is_within(*secret, small_failure_size)) return;
    if (exceeded_limit(secret->run)) runner_.use_reduced_limits();
    shrink_from_best_of({secret});
    if (reveals_secret(*result_.smallest, *secret) || !has_small_failure()) result_.smallest = nullptr;
  }

  // Whether an input that was shrunk from a secret test still reveals too much of that test.
  [[nodiscard]] bool reveals_secret(const ObservedRun& shrunk, const ObservedRun& secret) const {
    const auto is_kept = [&](const Case& original) {
      return std::ranges::any_of(shrunk.input.instance.cases, [&](const Case& each) {
        return share_a_part(editor_.format(), each, original);
      });
    };
    return !is_within(most_size_from_a_secret) ||
           (shrunk.cells() + shrunk.items()) * 2 > secret.cells() + secret.items() ||
           std::ranges::any_of(secret.input.instance.cases, is_kept);
  }

  // Whether to try small inputs under the reduced limits from the start, which saves waiting for the real
  // limit on an endless loop. That could hide the wrong answer of a slow program, so it is not done if only
  // a large input or none is known to give one.
  [[nodiscard]] bool starts_with_reduced_limits(const ObservedRunPtr& graded) const {
    if (context_.grade.first_failure() == nullptr) return false;
    const bool is_small = graded && is_within(*graded, small_failure_size);
    if (is_small && is_over_limit(graded)) return true;
    if (graded && !is_small && !is_over_limit(graded)) return false;
    return std::ranges::any_of(context_.grade.tests, [&](const TestResult& test) {
      return !exceeded_limit(test.run) && test.run.time * 3 < runner_.reduced_time_limit();
    });
  }

  // The failures to shrink, the best first. That is one of the kind that grading found, or else one that does
  // not exceed a limit.
  std::vector<ObservedRunPtr> find_starts(const ObservedRunPtr& graded) {
    std::vector<ObservedRunPtr> starts;
    std::ranges::copy_if(result_.probes, std::back_inserter(starts), &ObservedRun::failed);
    std::ranges::stable_partition(starts, std::not_fn(is_over_limit));
    std::ranges::stable_partition(starts, [&](const ObservedRunPtr& observed) {
      return graded && is_same_failure_kind(graded->run, observed->run);
    });
    if (graded && is_within(*graded, small_failure_size)) {
      starts.insert(is_over_limit(graded) ? starts.end() : std::ranges::find_if(starts, is_over_limit),
                    graded);
      return starts;
    }
    if (starts.empty()) {
      ObservedRunPtr found = find_short_list(first_short_lists, context_.phase_work / 2);
      if (!found) found = draw_until_failure(graded ? 400 : 4000, &ObservedRun::failed);
      if (found) starts.push_back(found);
    }
    if (graded && !is_over_limit(graded)) starts.push_back(graded);
    return starts;
  }

  void give_whole_test() {
    result_.smallest = graded_;
    result_.is_whole_test = true;
  }

  // What to do with a failing test that exceeded a limit.
  enum class OverLimit {
    no,          // there is no failing test, or it fails in another way
    give_whole,  // the search is left for later
    keep,        // a smaller input would have to use up the real limit again before it could be shown
    shrink,
  };

  [[nodiscard]] OverLimit choose_for_limit(const ObservedRunPtr& graded) const {
    if (!graded || !is_over_limit(graded)) return OverLimit::no;
    if (context_.may_give_whole_test) return OverLimit::give_whole;
    return is_within(*graded, readable_size) ? OverLimit::keep : OverLimit::shrink;
  }

  // `graded` is a test that fails and `planned` its entry in the plan, or both are null.
  void search(const ObservedRunPtr& graded, const PlannedTest* planned) {
    graded_ = graded;
    const OverLimit over_limit = choose_for_limit(graded);
    if (over_limit == OverLimit::give_whole) return give_whole_test();
    if (graded) runner_.check_warm_runs(*graded);
    if (must_start_again()) return;
    if (starts_with_reduced_limits(graded)) runner_.use_reduced_limits();
    if (over_limit == OverLimit::keep) runner_.expect_endless_runs();
    result_.probes = runner_.observe_all(context_.probes);
    if (over_limit == OverLimit::keep) return keep_if_smaller(graded);

    std::vector<ObservedRunPtr> starts = find_starts(graded);
    const bool may_put_off = graded && context_.may_give_whole_test;
    if (may_put_off && (is_over_limit(starts[0]) || !is_within(*starts[0], small_failure_size)))
      return give_whole_test();
    if (!starts.empty()) shrink_from_best_of(starts);
    if (has_small_failure() || must_start_again()) return;
    // The program is slow rather than endless, but it may fail a small input in another way too.
    if (over_limit == OverLimit::shrink && std::erase_if(starts, is_over_limit) > 0 && !starts.empty()) {
      result_.smallest = nullptr;
      shrink_from_best_of(starts);
      if (has_small_failure() || must_start_again()) return;
    }
    if (graded) measure_size(*planned, graded);
    if (!graded && !starts.empty() && exceeded_limit(starts[0]->run)) {
      // The input was shrunk under the reduced limits, so it may pass under the real ones.
      const ObservedRunPtr again = runner_.confirm(*starts.back());
      result_.smallest = again->failed() ? again : nullptr;
    }
  }

  // Fewer commands are better than a smaller grid, unless that makes the input too large to follow.
  void keep_if_smaller(const ObservedRunPtr& observed) {
    const auto rank = [&](const ObservedRun& each) {
      return std::pair(!is_within(each, small_failure_size), editor_.complexity_of(each.input.instance));
    };
    if (result_.smallest && rank(*result_.smallest) <= rank(*observed)) return;
    result_.smallest = observed;
    context_.on_smaller(*observed);
  }

  // An input is never too large for being as small as the format allows, and a few items may come on top.
  [[nodiscard]] bool is_within(const ObservedRun& observed, std::int64_t size) const {
    const std::int64_t least =
        editor_.least_case_size() * std::ssize(own_cases(editor_.format(), observed.input.instance));
    return observed.size() <= (has_parts(editor_.format()) ? least + size : std::max(least, size));
  }

  [[nodiscard]] bool is_within(std::int64_t size) const { return is_within(*result_.smallest, size); }

  // Whether a small input fails. A run that exceeded the reduced limits must also exceed the real ones.
  bool has_small_failure() {
    if (!result_.smallest) return false;
    if (!exceeded_limit(result_.smallest->run)) {
      confirm_if_warm();
      return result_.smallest->failed() && is_within(small_failure_size);
    }
    if (!is_within(infinite_loop_size)) return false;
    const bool is_graded = graded_ && graded_->input.text == result_.smallest->input.text;
    result_.smallest = is_graded ? graded_ : runner_.confirm(*result_.smallest);
    return result_.smallest->failed();
  }

  ObservedRunPtr draw_until_failure(std::size_t count, const std::function<bool(const ObservedRun&)>& wanted,
                                    std::int64_t most_size = INT64_MAX) {
    const WorkPhase phase(runner_.budget(), context_.phase_work);
    const std::size_t first = std::exchange(next_draw_, next_draw_ + count);
    const auto draw = [&](std::size_t number) -> std::optional<Instance> {
      if (phase.is_over()) return std::nullopt;
      std::optional<Instance> drawn =
          sampler_.draw(first + number, extra_side_of(number) * (number % 7 == 6 ? 3 : 1));
      return drawn && own_size(editor_.format(), *drawn) <= most_size ? drawn : std::nullopt;
    };
    return runner_.find(count, draw, wanted).second;
  }

  // Any kind of failure will do, because an input with few commands is the easiest to follow.
  ObservedRunPtr find_short_list(std::size_t count, Duration work) {
    if (!ShortLists::applies_to(editor_.format())) return nullptr;
    const bool has_grid_to_reuse = result_.smallest && is_within(huge_size);
    const ShortLists lists(editor_, sampler_,
                           has_grid_to_reuse ? &largest_case(result_.smallest->input.instance) : nullptr);
    const WorkPhase phase(runner_.budget(), work);
    const auto candidate = [&](std::size_t number) {
      return phase.is_over() ? std::nullopt : lists.candidate(number);
    };
    ObservedRunPtr found = runner_.find(count, candidate, &ObservedRun::failed).second;
    return found && exceeded_limit(found->run) && !runner_.confirm(*found)->failed() ? nullptr : found;
  }

  void try_fewer_commands() {
    if (commands_in(editor_.format(), result_.smallest->input.instance) <= few_commands) return;
    // Leave some budget for shrinking what is found or, if only a large input fails, for measuring the size.
    const bool is_small = is_within(small_failure_size);
    const Duration work =
        std::min(is_small ? 3 * context_.phase_work : context_.phase_work, runner_.budget().left() * 3 / 4);
    if (const ObservedRunPtr found = find_short_list(is_small ? most_short_lists : first_short_lists, work))
      shrink_from(found, exceeded_limit(found->run) ? 0 : 120);
  }

  void shrink_from(const ObservedRunPtr& start, std::size_t random_tries) {
    keep_if_smaller(start);
    const WorkPhase phase(runner_.budget(), context_.phase_work);
    SlowPasses slow_passes(runner_.reduced_time_limit() / 8);
    const FirstFailing first_failing = [&](std::size_t count,
                                           const Candidates& candidates) -> std::optional<std::size_t> {
      // If the input is still huge, leave it to `measure_scaling`, which starts with small sizes.
      if (!is_within(huge_size) && phase.is_over()) return std::nullopt;
      // So is a program whose time falls gradually. Each step would cost a time limit, and show nothing.
      const auto is_only_slow = [&] {
        return is_over_limit(start) && !is_within(infinite_loop_size) && slow_passes.are_common();
      };
      const auto candidate = [&](std::size_t number) {
        return is_only_slow() ? std::nullopt : candidates(number);
      };
      const auto [number, observed] = runner_.find(count, candidate, [&](const ObservedRun& other) {
        slow_passes.add(other.run);
        return other.failed() && is_same_failure_kind(start->run, other.run);
      });
      if (!observed) return std::nullopt;
      keep_if_smaller(observed);
      return number;
    };
    for (std::optional<Instance> next = start->input.instance; next && runner_.has_time();) {
      const Instance shrunk = shrink(editor_, *next, first_failing);
      const bool is_worth_it =
          !is_within(readable_size) && own_size(editor_.format(), shrunk) <= small_failure_size;
      next = shrink_randomly(editor_, sampler_, shrunk, is_worth_it ? random_tries : 0, first_failing);
    }
  }

  // Shrinking stops when no single change helps, so starting from another input may give a smaller result.
  void shrink_from_best_of(const std::vector<ObservedRunPtr>& starts) {
    const ObservedRunPtr& first = starts[0];
    const bool is_slow = exceeded_limit(first->run);
    const auto is_same_failure = [&](const ObservedRun& observed) {
      return observed.failed() && is_same_failure_kind(first->run, observed.run);
    };
    const auto wants_more = [&] {
      return !is_slow && !is_within(readable_size) && is_within(small_failure_size);
    };
    shrink_from(first, is_slow ? 0 : 120);
    try_fewer_commands();
    for (std::size_t i = 1; i < std::min<std::size_t>(starts.size(), 3) && wants_more(); ++i) {
      if (is_same_failure(*starts[i])) shrink_from(starts[i], 60);
    }
    for (int round = 0; round < 4 && wants_more() && !is_within(20); ++round) {
      const ObservedRunPtr found =
          draw_until_failure(1000, is_same_failure, result_.smallest->size() * 3 / 2);
      if (!found) break;
      shrink_from(found, 300);
    }
  }

  void measure_size(const PlannedTest& planned, const ObservedRunPtr& graded) {
    // Shrinking has removed the items that do not matter, and a test that is generated again would have them.
    const ObservedRunPtr shrunk = result_.smallest;
    const bool crops = has_parts(editor_.format()) && shrunk && !exceeded_limit(shrunk->run) &&
                       is_same_failure_kind(graded->run, shrunk->run);
    Scaling scaling = measure_scaling(runner_, editor_, crops ? nullptr : &planned, crops ? shrunk : graded);
    const ObservedRunPtr least = scaling.runs_by_size.back();
    // If a slightly smaller input takes almost no time, the cause is an infinite loop that needs a certain
    // shape.
    const bool sudden = exceeded_limit(least->run) && (!scaling.growth || scaling.growth->at_least);
    if (least->size() <= small_input_size && least != graded && least != shrunk &&
        (sudden || !exceeded_limit(least->run))) {
      runner_.use_reduced_limits();
      result_.smallest = nullptr;
      shrink_from_best_of({least});
      if (has_small_failure()) return;
    }
    result_.smallest = scaling.passing() != nullptr ? scaling.clear_failure : least;
    if (scaling.passing() != nullptr) result_.scaling = std::move(scaling);
  }

  const CounterexampleSearch& context_;
  SolutionRunner& runner_;
  const InstanceEditor& editor_;
  const Sampler& sampler_;
  bool may_follow_warm_runs_ = !runner_.were_warm_runs_wrong();
  ObservedRunPtr graded_;  // it has run under the real limits
  SearchResult result_;
  std::size_t next_draw_ = first_fresh_draw;
};

}  // namespace

SearchResult search_grids(const CounterexampleSearch& context, const InstanceEditor& editor,
                          const Sampler& sampler) {
  GridSearch search(context, editor, sampler);
  SearchResult result = search.run();
  return search.must_start_again() ? GridSearch(context, editor, sampler).run() : result;
}

SearchResult search_tests(const CounterexampleSearch& context) {
  SolutionRunner& runner = context.runner;
  const TestResult* failure = context.grade.first_failure();
  if (failure == nullptr) return {};
  const auto is_hidden = [&](std::size_t index) {
    return runner.secrets().hides(runner.problem().plan[index]);
  };
  SearchResult result{is_hidden(failure->index) ? nullptr : graded_failure(runner, *failure),
                      {},
                      runner.observe_all(context.probes)};
  // The tests before that one have passed.
  std::vector<std::pair<std::size_t, std::size_t>> by_size;
  for (std::size_t index = failure->index + 1; index < runner.tests().size() && runner.has_time(); ++index) {
    if (!is_hidden(index))
      by_size.emplace_back(runner.tests().load(*runner.take_slot(), index).input.size(), index);
  }
  std::ranges::sort(by_size);
  for (const auto& [size, index] : by_size) {
    if (result.smallest && size >= result.smallest->input.text.size()) break;
    if (!runner.has_time()) break;
    if (ObservedRunPtr observed = runner.confirm(runner.of_test(index, {})); observed->failed())
      result.smallest = std::move(observed);
  }
  return result;
}

}  // namespace judge
