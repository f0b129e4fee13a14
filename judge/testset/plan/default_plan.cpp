#include "testset/plan/default_plan.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/core.h>

#include "problem/input/measures.hpp"
#include "testset/plan/default_extremes.hpp"
#include "testset/plan/default_parts.hpp"
#include "testset/plan/default_rows.hpp"

namespace judge {
namespace {

using Variants = DefaultRows::Variants;
using Extras = DefaultRows::Extras;

Variants vary_shape(const std::vector<std::string>& names, const Variants& variants = {Recipe()}) {
  return vary_choice("weights", "shape", names, variants);
}

class DefaultPlanner {
 public:
  DefaultPlanner(const Spec& spec, const Builtin* builtin, const Terrain& terrain)
      : spec_(spec),
        format_(*spec.format),
        builtin_(builtin),
        cells_(default_cells(format_, builtin, terrain)),
        rows_(format_, terrain, cells_),
        part_rows_(format_, rows_, has_weights() ? "weights" : "random"),
        largest_(largest_shape(format_)) {}

  std::vector<TestRow> plan() {
    const DefaultRows no_rows = rows_;
    const bool has_one_cell = format_.grid.alphabet.all().size() == 1;
    rows_.set_values(values_at(Extreme::near_low, format_));
    const std::int64_t cases = format_.cases.count.high;
    const auto tiny_cases = static_cast<std::size_t>(cases > 1 ? std::min<std::int64_t>(cases * 4, 200) : 12);
    rows_.add_exhaustive(2, tiny_cases);
    if (format_.has_main_grid()) {
      // With several grids of four cells, there are too many cases to enumerate quickly.
      if (format_.other_grids.empty()) rows_.add_exhaustive(4, tiny_cases);
      has_one_cell ? add_empty_boards() : is_table() ? add_small_tables() : add_small();
    }
    part_rows_.add_small();
    for (const Subtask& subtask : spec_.subtasks) add_subtask(subtask);
    if (!has_one_cell) is_table() ? add_large_tables() : add_large();
    part_rows_.add_large();
    if (spec_.plan_version > first_plan_version) {
      for (const Marker& marker : format_.grid.markers) add_marker_bounds(marker);
      if (has_free_points()) add_coordinate_bounds();
    }
    if (spec_.plan_version < third_plan_version) return rows_.take();
    add_rare_cases(format_, rows_);
    std::vector<TestRow> rows = rows_.take();
    std::ranges::move(answer_searches(format_, no_rows, rows), std::back_inserter(rows));
    return rows;
  }

 private:
  [[nodiscard]] Shape size(std::int64_t rows, std::int64_t cols) const {
    return nearest_shape(rows, cols, any_size(format_.grid), format_);
  }

  // For a grid with one kind of cell, where only the size and the points can differ.
  void add_empty_boards() {
    rows_.add("fill", {size(1, 1), size(5, 8), size(9, 6)}, plain_, Extras::none, 3);
    if (has_free_points()) {
      rows_.add("fill", {size(1, 1), size(6, 7)}, {same_, centre_});
      rows_.add("fill", {size(4, 5), size(9, 8), size(40, 30)}, {anywhere_}, Extras::none, 4);
    }
    rows_.set_values(values_at(Extreme::high, format_));
    rows_.add("fill", {size(1, longest_side), size(longest_side, 1), largest_});
    if (has_free_points()) rows_.add("fill", {largest_}, {anywhere_, centre_}, Extras::none, 2);
    add_many_cases("fill");
  }

  void add_small() {
    const std::vector<Shape> both{size(6, 9), size(10, 7)};
    const Recipe flipped{.flip_rows = true, .flip_cols = true};
    const Variants transposed{Recipe(), {.transpose = true}};
    rows_.add("fill", {size(1, 1), size(4, 6)}, {Recipe(), {.invert = true}});
    rows_.add("fill", {size(5, 4)}, {{.flip_rows = true}, {.flip_cols = true}, flipped});
    if (has_free_points()) rows_.add("fill", {size(4, 5)}, {same_, centre_, anywhere_});
    rows_.add("random", {size(1, 1), size(3, 4), size(5, 3)}, vary("density", {percent(20), percent(45)}),
              Extras::few);
    rows_.add("random", both, vary("density", {percent(20), percent(35), percent(50)}, best_of(30)),
              Extras::few);
    rows_.add("random", both, vary("density", {percent(15)}, best_of(5)), Extras::many);
    if (has_weights()) {
      rows_.add("weights", both, vary_shape({"noise", "skewed"}), Extras::none, 2);
      rows_.add("weights", {size(24, 28)},
                vary_shape({"noise", "skewed", "plateaus"}, vary("scale", {2}, best_of(20))), Extras::few);
    }
    rows_.add("edges", {size(5, 8)}, vary("density", {0}, transposed));
    rows_.add("barriers", {size(9, 6)}, vary("thickness", {1, 2}, vary("walls", {1, 2})));
    rows_.add("diagonal", {size(7, 8)}, {Recipe(), {.flip_cols = true}});
    rows_.add("checkerboard", {size(5, 6)});
    rows_.add("pocket", {size(8, 9)}, vary("thickness", {1, 2}));
    rows_.add("serpentine", {size(9, 11)}, vary("thickness", {1, 2}, transposed));
    rows_.add("spiral", {size(11, 13)}, {Recipe(), flipped});
    rows_.add("maze", {size(15, 19)}, vary("loops", {percent(5), percent(20)}, best_of(5)), Extras::few);
    if (builtin_ != nullptr && builtin_->budget) add_blocked_routes();

    rows_.set_values({});
    rows_.add("random", {size(20, 30), size(45, 35)},
              vary("density", {percent(30), percent(40)}, best_of(10)), Extras::few);
    if (!cells_.extras.empty())
      rows_.add("random", {size(12, 14), size(30, 25)}, vary("density", {percent(5)}), Extras::many, 2);
    rows_.add("rooms", {size(31, 41)}, plain_, Extras::few);
    rows_.set_values(values_at(Extreme::low, format_));
    if (!values_at(Extreme::low, format_).empty())
      rows_.add("random", {size(12, 15)}, best_of(10), Extras::few);
  }

  void add_small_tables() {
    const std::vector<Shape> both{size(3, 4), size(7, 5)};
    rows_.add("fill", {size(1, 1), size(4, 6)}, {Recipe(), {.invert = true}});
    rows_.add("weights", {size(1, 1), size(1, 6), size(6, 1), size(2, 2)});
    if (has_free_points()) rows_.add("weights", {size(4, 5)}, {same_, centre_, anywhere_});
    rows_.add("random", both);
    rows_.add("weights", both, vary_shape({"noise", "skewed", "ramp"}), Extras::none, 2);
    rows_.set_values(values_at(Extreme::small, format_));
    rows_.add("weights", {size(9, 12), size(15, 11)}, vary_shape({"noise", "skewed", "plateaus"}));
    rows_.set_values({});
    rows_.add("weights", {size(8, 8), size(24, 28)});
    rows_.set_values(values_at(Extreme::low, format_));
    rows_.add("weights", {size(12, 15)});
  }

  void add_large_tables() {
    rows_.set_values(values_at(Extreme::high, format_));
    rows_.add("weights", {size(1, longest_side), size(longest_side, 1)});
    if (format_.lists.empty()) {
      rows_.add("weights", {largest_}, vary_shape({"noise", "skewed"}));
      rows_.add("fill", {largest_}, {Recipe(), {.invert = true}});
    }
    add_many_cases("weights");
  }

  // For a reference that may break walls or jump.
  void add_blocked_routes() {
    for (const int share : {20, 50, 90})
      rows_.add("maze", {size(11, 13)}, {{.plug = Decimal{percent(share)}}}, Extras::none, 2);
    for (const int share : {45, 95}) {
      const Decimal plug{percent(share)};
      rows_.add("serpentine", {size(13, 9)},
                vary("thickness", {2}, {{.plug = plug}, {.transpose = true, .plug = plug}}));
    }
  }

  void add_subtask(const Subtask& subtask) {
    if (subtask.bounds.empty() && subtask.requirements.empty()) return;
    SizeChoice limits = any_size(format_.grid);
    std::map<std::string, std::string> ranges;
    std::map<std::string, std::string> lows;
    std::map<std::string, std::string> highs;
    for (const auto& [name, range, widest, words] : subtask.bounds) {
      for (std::size_t axis = 0; axis < limits.sides.size(); ++axis) {
        Interval& length = limits.sides.at(axis);
        if (format_.grid.sides.at(axis).variable == name && range.high.can_evaluate({}))
          length.high = std::clamp(range.high.evaluate({}), length.low, length.high);
      }
      if (format_.grid.determines(name)) continue;
      ranges[name] = range.low.text() + ".." + range.high.text();
      lows[name] = range.low.text();
      highs[name] = range.high.text();
    }
    std::string want;
    for (const Requirement& requirement : subtask.requirements)
      want += (want.empty() ? "(" : " and (") + requirement.condition.text() + ")";
    if (want.size() > longest_expression) return;
    Recipe recipe;
    if (!want.empty()) recipe.want = Expression(want, {});

    const Shape most = nearest_shape(longest_side, longest_side, limits, format_);
    rows_.set_values(ranges);
    if (is_table()) {
      rows_.add("weights", {most}, {recipe});
    } else if (format_.lists.empty() || format_.grid.alphabet.all().size() > 1) {
      for (const char* family : {"fill", "serpentine"}) rows_.add(family, {most}, {recipe});
      for (const char* family : {"random", "maze"})
        rows_.add(family, {most}, {recipe}, want.empty() ? Extras::few : Extras::none);
    }
    part_rows_.add_subtask(most, recipe);
    if (spec_.plan_version == first_plan_version || ranges.empty()) return;
    for (const auto& values : {lows, highs}) {
      rows_.set_values(values);
      rows_.add("random", {most}, {recipe});
    }
  }

  void add_large() {
    rows_.set_values(values_at(Extreme::high, format_));
    rows_.add("fill", {size(1, longest_side), size(longest_side, 1), largest_});
    if (!cells_.extras.empty()) {
      for (const Extras extras : {Extras::many, Extras::few}) rows_.add("fill", {largest_}, plain_, extras);
    }
    // Most large tests of an input with lists are about the lists.
    if (!format_.lists.empty()) {
      for (const char* family : {"serpentine", "maze", "checkerboard"}) rows_.add(family, {largest_});
      return add_many_cases("random");
    }
    rows_.add("serpentine", {largest_}, vary("thickness", {1, 2}, {{.transpose = true}}));
    for (const char* family : {"staircase", "fractal", "comb", "checkerboard"}) rows_.add(family, {largest_});
    if (has_weights()) rows_.add("weights", {largest_}, vary_shape({"noise", "ridges", "swirls", "skewed"}));
    if (has_weights() || !is_search()) rows_.add("fill", {largest_}, {{.invert = true}});
    if (!is_search()) {
      for (const char* family : {"caves", "rings"}) rows_.add(family, {largest_});
    }
    rows_.set_values({});
    rows_.add("spiral", {largest_});
    rows_.add("maze", {largest_}, vary("loops", {percent(3)}), Extras::few);
    rows_.add("random", {largest_}, vary("density", {percent(10), percent(35)}, best_of(2)), Extras::few);
    add_many_cases("random");
  }

  // The least and the greatest number of cases.
  void add_many_cases(std::string_view family) {
    const Interval count = format_.cases.count;
    if (count.high == count.low) return;
    const std::int64_t most_cells = std::min<std::int64_t>(format_.cases.most_cells, 2'000'000);
    std::int64_t length = 1;
    while ((length + 1) * (length + 1) * count.high <= most_cells) ++length;
    rows_.add(family, {size(length, length)}, {{.cases = count.low}, {.cases = count.high}}, Extras::few);
  }

  // Takes the number of a marker to both ends of its range, which the other rows reach only by chance.
  void add_marker_bounds(const Marker& marker) {
    const std::string& low = marker.count.low.text();
    if (low == marker.count.high.text()) return;
    const std::string high = most_of(marker);
    const auto share = [&](int parts) { return fmt::format("({0})+({1}-({0}))/{2}", low, high, parts); };
    rows_.set_values(values_at(Extreme::low, format_));
    rows_.add_with_marker("fill", {size(1, 1)}, marker, low);
    rows_.set_values(values_at(Extreme::high, format_));
    rows_.add_with_marker("fill", {size(4, 5), largest_}, marker, high);
    rows_.add_with_marker("random", {size(6, 9), size(20, 30)}, marker, low + ".." + high);
    rows_.add_with_marker("random", {largest_}, marker, share(3));
    rows_.add_with_marker("maze", {largest_}, marker, share(50));
  }

  // The same for coordinates: the points are alternately in the last corner and the first.
  void add_coordinate_bounds() {
    for (bool is_last : {false, true}) {
      std::map<std::string, std::string> values;
      for (const NamedPoint& point : format_.points) {
        is_last = !is_last;
        if (is_on_shaped_marker(point, format_.grid)) continue;
        for (std::size_t axis = 0; axis < point.coordinates.size(); ++axis) {
          const std::string& name = point.coordinates[axis].text();
          if (std::ranges::count(format_.coordinates, name) == 0) continue;
          const int margin = axis < 2 && !may_stand_on_border(point, format_.grid) ? 1 : 0;
          values[name] = is_last ? fmt::format("{}-{}", side(axis), 1 + margin - point.base)
                                 : std::to_string(point.base + margin);
        }
      }
      rows_.set_values(values);
      rows_.add("fill", {size(7, 8)});
    }
  }

  [[nodiscard]] std::string side(std::size_t axis) const {
    const Side& length = format_.grid.sides.at(axis);
    return length.variable.empty() ? to_text(length.bounds) : length.variable;
  }

  // The marker's greatest number, or as many as leave room for the points and the other markers.
  [[nodiscard]] std::string most_of(const Marker& marker) const {
    std::string room =
        format_.grid.border ? fmt::format("({}-2)*({}-2)", side(0), side(1)) : side(0) + "*" + side(1);
    if (format_.grid.layered) room += "*" + side(2);
    std::string others;
    for (const Marker& other : format_.grid.markers) {
      if (&other != &marker) others += "-(" + other.count.low.text() + ")";
    }
    const auto is_stamped = [](const NamedPoint& point) { return point.cell.has_value(); };
    // With no other marker to leave room for, scattering just stops when the grid is full.
    if (!others.empty())
      room += others + "-" + std::to_string(std::ranges::count_if(format_.points, is_stamped));
    return fmt::format("min({}, {})", marker.count.high.text(), room);
  }

  // A reference program needs one run for each draw, so it gets fewer draws.
  [[nodiscard]] Variants best_of(int draws) const {
    return {{.best_of = builtin_ != nullptr ? draws : std::min(draws, 8)}};
  }
  [[nodiscard]] bool has_free_points() const { return !format_.coordinates.empty(); }
  [[nodiscard]] bool has_weights() const {
    return format_.grid.alphabet.numbers || cells_.extras.size() > 1 || cells_.open.size() > 1 ||
           (builtin_ != nullptr && builtin_->has_costs());
  }
  // Whether the grid is a table of values, in which corridors and mazes mean nothing. An input of one plain
  // grid keeps those rows, because its plan is released.
  [[nodiscard]] bool is_table() const {
    const GridFormat& grid = format_.grid;
    const bool is_one_plain_grid =
        !has_parts(format_) && !grid.row_length && std::ranges::all_of(grid.markers, &Marker::is_plain);
    const bool has_walls = builtin_ != nullptr || spec_.has_key("terrain") || grid.alphabet.find_role("wall");
    return !is_one_plain_grid && !has_walls && grid.alphabet.all().size() > (grid.alphabet.numbers ? 2 : 9);
  }
  [[nodiscard]] bool is_search() const { return builtin_ != nullptr && builtin_->has_start(); }

  const Spec& spec_;
  const InputFormat& format_;
  const Builtin* builtin_;
  DefaultCells cells_;
  DefaultRows rows_;
  DefaultPartRows part_rows_;
  Shape largest_;
  Variants plain_{Recipe()};
  Recipe same_{.placement = Placement::same};
  Recipe centre_{.placement = Placement::centre};
  Recipe anywhere_{.placement = Placement::anywhere};
};

}  // namespace

std::vector<TestRow> default_plan(const Spec& spec, const Builtin* builtin, const Terrain& terrain) {
  return DefaultPlanner(spec, builtin, terrain).plan();
}

}  // namespace judge
