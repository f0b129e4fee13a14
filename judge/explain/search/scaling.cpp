#include "explain/search/scaling.hpp"

#include <algorithm>
#include <cmath>

#include "explain/search/resizing.hpp"

namespace judge {
namespace {

using std::chrono::milliseconds;

// The total time allowed for runs that exceed a limit. Each counts as at least a third of it.
constexpr Duration most_time_over_limit = std::chrono::seconds(6);
constexpr std::int64_t amount_in_a_miniature = 5;

int longest_side(Shape shape) { return std::max({shape.rows, shape.cols, shape.layers}); }

std::int64_t whole_size(const ObservedRunPtr& observed) { return observed->cells() + observed->items(); }

// If there are no cells or no items, their number has not changed.
double ratio_of(std::int64_t more, std::int64_t less) {
  return static_cast<double>(std::max<std::int64_t>(more, 1)) /
         static_cast<double>(std::max<std::int64_t>(less, 1));
}

// Tells what a run's time is without the start-up, and which times are too short to compare.
struct NetTimes {
  Duration start_up;

  [[nodiscard]] Duration noise() const { return std::max<Duration>(milliseconds(4), start_up / 2); }
  [[nodiscard]] Duration of(const ObservedRunPtr& observed) const { return observed->run.time - start_up; }
  [[nodiscard]] Growth between(const ObservedRunPtr& less, const ObservedRunPtr& more) const {
    return {ratio_of(more->cells(), less->cells()), ratio_of(more->items(), less->items()),
            ratio_of(whole_size(more), whole_size(less)),
            ratio_of(of(more).count(), std::max(of(less), noise()).count()), more->failed()};
  }
};

class ScalingSearch {
 public:
  ScalingSearch(SolutionRunner& runner, const InstanceEditor& editor, const PlannedTest* planned,
                const ObservedRunPtr& failing)
      : runner_(runner),
        editor_(editor),
        planned_(planned),
        original_(failing),
        failing_(failing),
        full_(scale(failing)) {
    const int longest = longest_side(full_.shape);
    const auto is_long = [&](int Shape::* side) {
      return full_.shape.*side > 1 && full_.shape.*side * 4 > longest;
    };
    axes_ = std::max(static_cast<int>(std::ranges::count_if(shape_axes, is_long)), 1);
    top_ = std::max(longest, static_cast<int>(std::ceil(std::pow(full_.amount, 1.0 / axes_))));
  }

  Scaling run() {
    int low = 0;
    int high = top_;
    // Each size has twice as many cells, and twice as many items, as the one before.
    for (int doublings = 0; can_afford_more(); ++doublings) {
      const double side = 4 * std::pow(2, static_cast<double>(doublings) / axes_);
      if (side * 1.1 >= high) break;
      const auto step = static_cast<int>(std::lround(side));
      if (step > low) (fails_at(scaled(step)) ? high : low) = step;
    }
    const bool is_slow = exceeded_limit(failing_->run);
    // This comes before the search for the exact size, which may use all the time that is left.
    if (is_slow && original_->items() > 0) measure_items_and_cells_apart();
    while (high - low > (is_slow ? 1 + high / 25 : 1) && time_over_limit_ < most_time_over_limit &&
           can_afford_more()) {
      const int middle = (low + high) / 2;
      (fails_at(scaled(middle)) ? high : low) = middle;
    }
    if (!is_slow) narrow_amount();
    for (std::size_t axis = 0; axis < shape_axes.size() && !is_slow; ++axis) narrow(axis);
    return result();
  }

 private:
  [[nodiscard]] Scale scale(const ObservedRunPtr& observed) const {
    return scale_of(editor_.format(), observed->input.instance);
  }

  [[nodiscard]] int least_side(std::size_t axis) const {
    return static_cast<int>(editor_.format().grid.sides.at(axis).bounds.low);
  }

  [[nodiscard]] Shape with_sides_times(Shape shape, double share) const {
    for (std::size_t axis = 0; axis < shape_axes.size(); ++axis) {
      int& side = shape.*shape_axes[axis];
      side = std::max(static_cast<int>(std::lround(side * share)), least_side(axis));
    }
    return shape;
  }

  // `step` is from 1 to `top_`.
  [[nodiscard]] Scale scaled(int step) const {
    const double share = ratio_of(step, top_);
    return {with_sides_times(full_.shape, share),
            std::llround(static_cast<double>(full_.amount) * std::pow(share, axes_))};
  }

  // Under a long time limit, the next size alone could use all the remaining budget. By then the growth is
  // already known.
  [[nodiscard]] bool can_afford_more() const {
    return runner_.has_time() &&
           (passing_.empty() || passing_.back()->run.time * 12 < runner_.budget().left());
  }

  [[nodiscard]] bool has_recipe() const {
    return planned_ != nullptr && std::holds_alternative<PlannedTest::FromRecipe>(planned_->source);
  }

  [[nodiscard]] std::optional<Instance> instance_at(Scale size) const {
    const Instance& original = original_->input.instance;
    return has_recipe() ? regenerate(runner_, *planned_, original, size) : crop(editor_, original, size);
  }

  ObservedRunPtr run_at(Scale size) {
    std::optional<Instance> instance = instance_at(size);
    return instance ? runner_.measure(editor_.input_of(std::move(*instance))) : nullptr;
  }

  bool fails_at(Scale size) {
    const ObservedRunPtr observed = run_at(size);
    if (!observed) return false;
    if (!observed->failed()) passing_.push_back(observed);
    if (exceeded_limit(observed->run))
      time_over_limit_ += std::max<Duration>(observed->run.time, most_time_over_limit / 3);
    if (!observed->failed() || !is_same_failure_kind(original_->run, observed->run)) return false;
    failures_.push_back(observed);
    if (whole_size(observed) < whole_size(failing_)) failing_ = observed;
    return true;
  }

  // Reduces one side alone. The failure may depend only on that side, as when an array is one row too short.
  void narrow(std::size_t axis) {
    if (editor_.tied_axes(axis).size() > 1) return;
    Scale size = scale(failing_);
    int& side = size.shape.*shape_axes[axis];
    for (int low = least_side(axis) - 1, high = side; high - low > 1 && runner_.has_time();) {
      side = (low + high) / 2;
      (fails_at(size) ? high : low) = side;
    }
  }

  void narrow_amount() {
    Scale size = scale(failing_);
    for (std::int64_t low = 0, high = size.amount; high - low > 1 && runner_.has_time();) {
      size.amount = (low + high) / 2;
      (fails_at(size) ? high : low) = size.amount;
    }
  }

  [[nodiscard]] NetTimes net_times() const {
    const auto time_of = [](const ObservedRunPtr& observed) { return observed->run.time; };
    return {passing_.empty() ? Duration() : time_of(std::ranges::min(passing_, {}, time_of))};
  }

  // Compares the largest input that passes with one that has a quarter of its items, and with one that has a
  // quarter of its cells.
  void measure_items_and_cells_apart() {
    if (passing_.empty()) return;
    const NetTimes net = net_times();
    ObservedRunPtr top = std::ranges::max(passing_, {}, whole_size);
    if (net.of(top) < 5 * net.noise()) return;
    // If this run was slow by chance, the time would seem to depend on both.
    if (const ObservedRunPtr again = runner_.measure(top->input); again && again->run.time < top->run.time)
      top = again;
    const Scale size = scale(top);
    const auto growth_from = [&](Scale smaller, double Growth::* changed, double Growth::* same) {
      const ObservedRunPtr less = smaller == size ? nullptr : run_at(smaller);
      const Growth growth = less && !less->failed() ? net.between(less, top) : Growth();
      return growth.*changed >= 2 && std::abs(growth.*same - 1) < 0.05 ? std::optional(growth) : std::nullopt;
    };
    with_items_ = growth_from({size.shape, size.amount / 4}, &Growth::items, &Growth::cells);
    with_cells_ = growth_from({with_sides_times(size.shape, std::pow(4, -1.0 / axes_)), size.amount},
                              &Growth::cells, &Growth::items);
  }

  [[nodiscard]] std::optional<Growth> growth_over(const std::vector<ObservedRunPtr>& runs_by_size) const {
    if (runs_by_size.size() < 2 || !exceeded_limit(failing_->run)) return std::nullopt;
    const NetTimes net = net_times();
    const ObservedRunPtr& top = runs_by_size[runs_by_size.size() - 2];
    // Compare `top` with the run whose size is closest to a quarter of its size.
    ObservedRunPtr base;
    const auto miss = [&](const ObservedRunPtr& observed) {
      return std::abs(std::log(ratio_of(whole_size(top), whole_size(observed)) / 4));
    };
    for (const ObservedRunPtr& sized_run : runs_by_size) {
      if (whole_size(sized_run) * 11 < whole_size(top) * 10 && net.of(sized_run) >= net.noise() &&
          (!base || miss(sized_run) < miss(base)))
        base = sized_run;
    }
    if (base && net.of(top) > net.of(base)) return net.between(base, top);
    return net.of(failing_) > 2 * std::max(net.of(top), net.noise())
               ? std::optional(net.between(top, failing_))
               : std::nullopt;
  }

  [[nodiscard]] std::optional<Case> miniature() const {
    const Scale failed = scale(failing_);
    Scale small{failed.shape, std::min(failed.amount, amount_in_a_miniature)};
    for (std::size_t axis = 0; axis < shape_axes.size(); ++axis) {
      int& side = small.shape.*shape_axes[axis];
      side = std::max(std::min(side, failed.shape.layers > 1 ? (axis == 2 ? 3 : 5) : 9), least_side(axis));
    }
    if (!has_recipe() || small == failed || !editor_.format().has_main_grid()) return std::nullopt;
    const std::optional<Instance> instance = instance_at(small);
    return instance ? std::optional(instance->cases[0]) : std::nullopt;
  }

  Scaling result() {
    Scaling scaling{.start_up = net_times().start_up, .miniature = miniature()};
    if (has_recipe()) scaling.made_from = planned_->kind;
    const Scale failed = scale(failing_);
    std::ranges::stable_sort(passing_, {}, whole_size);
    for (const ObservedRunPtr& observed : passing_) {
      const Scale size = scale(observed);
      const auto is_inside = [&](int Shape::* side) { return size.shape.*side <= failed.shape.*side; };
      if (std::ranges::all_of(shape_axes, is_inside) && size.amount <= failed.amount && size != failed &&
          (scaling.runs_by_size.empty() || scale(scaling.runs_by_size.back()) != size))
        scaling.runs_by_size.push_back(observed);
    }
    scaling.runs_by_size.push_back(failing_);
    scaling.growth = growth_over(scaling.runs_by_size);
    scaling.with_items = with_items_;
    scaling.with_cells = with_cells_;
    scaling.clear_failure = exceeded_limit(failing_->run) ? original_ : failing_;
    for (const ObservedRunPtr& observed : failures_) {
      if (whole_size(observed) * 2 >= whole_size(failing_) * 3 &&
          whole_size(observed) < whole_size(scaling.clear_failure))
        scaling.clear_failure = observed;
    }
    return scaling;
  }

  SolutionRunner& runner_;
  const InstanceEditor& editor_;
  const PlannedTest* planned_;
  ObservedRunPtr original_;
  ObservedRunPtr failing_;  // the smallest so far
  Scale full_;
  int axes_ = 1;  // the number of long sides of the main grid
  int top_ = 1;   // the number of steps in which the size can change
  std::vector<ObservedRunPtr> passing_;
  std::vector<ObservedRunPtr> failures_;
  Duration time_over_limit_{};
  std::optional<Growth> with_items_;
  std::optional<Growth> with_cells_;
};

}  // namespace

double Growth::exponent() const { return std::log(time) / std::log(size); }

Scaling measure_scaling(SolutionRunner& runner, const InstanceEditor& editor, const PlannedTest* planned,
                        const ObservedRunPtr& failing) {
  return ScalingSearch(runner, editor, planned, failing).run();
}

}  // namespace judge
