#include "testset/plan/default_extremes.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

namespace judge {
namespace {

// The side of the grids on which a search compares its candidates.
constexpr std::int64_t trial_side = 24;

Shape legal_shape(std::int64_t rows, std::int64_t cols, const InputFormat& format) {
  return nearest_shape(rows, cols, any_size(format.grid), format);
}

bool has_ordered_cells(const InputFormat& format) {
  return plain_cells(format.grid).size() > (format.grid.alphabet.numbers ? 2 : 9);
}

Recipe slope(const std::string& path, std::int64_t thickness, std::int64_t step, Recipe recipe = {}) {
  recipe.parameters.values = {{"thickness", thickness}, {"step", step}};
  return vary_choice("slope", "path", {path}, {recipe})[0];
}

void add_starts(const InputFormat& format, DefaultRows& rows) {
  using Extras = DefaultRows::Extras;
  const std::vector<Shape> size{legal_shape(trial_side, trial_side, format)};
  const DefaultRows::Variants plain_and_inverted{Recipe(), {.invert = true}};
  rows.add("random", size, vary("density", {percent(10), percent(30), percent(45), percent(65), percent(90)}),
           Extras::few);
  for (const char* family : {"fill", "serpentine", "checkerboard", "islands"})
    rows.add(family, size, plain_and_inverted);
  for (const char* family : {"spiral", "staircase", "maze", "comb", "fractal", "rings", "rooms", "caves",
                             "diagonal", "barriers", "trap"})
    rows.add(family, size);
  if (plain_cells(format.grid).size() <= 2) return;
  rows.add("fill", size, {Recipe()}, Extras::many);
  rows.add("weights", size,
           vary_choice("weights", "shape", {"noise", "plateaus", "ridges", "swirls", "skewed"}));
  if (!has_ordered_cells(format)) return;
  for (const Recipe& way : plain_and_inverted) {
    rows.add("slope", size,
             {slope("serpentine", 0, 0, way), slope("spiral", 1, 1, way), slope("diagonal", 0, 0, way)});
  }
}

// In a wide range, random numbers are seldom equal and seldom 0, so `<` and `<=` give the same answers.
void add_close_numbers(const InputFormat& format, DefaultRows& rows) {
  const std::optional<Interval>& numbers = format.grid.alphabet.numbers;
  if (!numbers || numbers->size() <= 10 || format.grid.distinct) return;
  std::vector<Interval> ranges{{numbers->low, numbers->low + 2}, {numbers->high - 2, numbers->high}};
  if (numbers->low < 0 && numbers->high > 0) ranges.push_back({-1, 1});
  rows.set_values(values_at(Extreme::small, format));
  for (const Interval range : ranges) {
    Recipe recipe{.palette = {{range}}};
    recipe.cell_settings["with"] = fmt::format("{}..{}", range.low, range.high);
    rows.add("weights", {legal_shape(3, 4, format), legal_shape(8, 7, format)}, {recipe});
  }
}

// If the grid can be small, the plan's small tests have markers in one line by chance.
void add_markers_in_line(const InputFormat& format, DefaultRows& rows) {
  const Shape least = legal_shape(1, 1, format);
  const auto markers = std::ranges::count_if(format.grid.markers, &Marker::is_plain);
  const std::int64_t free_points = format.coordinates.empty() ? 0 : std::ssize(format.points);
  if (std::min(least.rows, least.cols) <= 4 || markers + free_points < 2) return;
  rows.set_values(values_at(Extreme::small, format));
  rows.add_in_one_line(legal_shape(8, 8, format), 4);
}

// As many of the largest cases as an input may have. The other rows have one, or many small ones.
void add_largest_cases(const InputFormat& format, DefaultRows& rows) {
  const Shape largest = largest_shape(format);
  Recipe recipe{.parts = largest_parts(format)};
  const InputSize parts = most_size(recipe.parts, format);
  const CaseFormat& cases = format.cases;
  const std::int64_t cells = static_cast<std::int64_t>(largest.cells()) + parts.cells;
  const std::int64_t count =
      std::min({cases.count.high, std::min<std::int64_t>(cases.most_cells, 2'000'000) / cells,
                std::min<std::int64_t>(cases.most_items, 200'000) / std::max<std::int64_t>(parts.items, 1)});
  if (count <= cases.count.low || (count == cases.count.high && !has_parts(format))) return;
  recipe.cases = count;
  rows.set_values(values_at(Extreme::high, format));
  rows.add_with_parts(has_ordered_cells(format) ? "weights" : "random", largest, recipe);
}

void add_slopes(const InputFormat& format, DefaultRows& rows) {
  if (!has_ordered_cells(format)) return;
  const Recipe falling{.invert = true};
  rows.set_values(values_at(Extreme::small, format));
  rows.add("slope", {legal_shape(5, 6, format)}, {slope("serpentine", 0, 1), slope("spiral", 0, 0, falling)});
  rows.add("slope", {legal_shape(7, 5, format)}, {slope("spiral", 1, 1), slope("diagonal", 0, 1, falling)});
  rows.set_values(values_at(Extreme::high, format));
  const Shape largest = largest_shape(format);
  rows.add("slope", {largest}, {slope("spiral", 0, 1, falling)});
  // Most large tests of an input with lists are about the lists.
  if (!format.lists.empty()) return;
  // Without walls, a depth-first search may step from lap to lap and never go deep. With them it must follow
  // the corridor, and it starts at the first cell whether it looks for greater or for lesser neighbours.
  rows.add("slope", {largest},
           {slope("serpentine", 0, 0), slope("spiral", 1, 0),
            slope("serpentine", 1, 1, {.transpose = true, .invert = true})});
}

}  // namespace

void add_rare_cases(const InputFormat& format, DefaultRows& rows) {
  if (!format.has_main_grid()) return;
  add_close_numbers(format, rows);
  add_markers_in_line(format, rows);
  add_slopes(format, rows);
  add_largest_cases(format, rows);
}

std::vector<TestRow> answer_searches(const InputFormat& format, DefaultRows rows,
                                     const std::vector<TestRow>& earlier) {
  if (!format.has_main_grid() || format.grid.alphabet.all().size() == 1) return {};
  AnswerSearch search;
  rows.set_values(values_at(Extreme::high, format));
  add_starts(format, rows);
  for (TestRow& row : rows.take()) {
    Recipe& start = search.starts.emplace_back(std::get<Recipe>(std::move(row.source)));
    start.parts = small_parts(format, trial_side);
  }
  if (search.starts.empty()) return {};
  for (const Ranges& ranges : {values_at(Extreme::low, format), values_at(Extreme::small, format)}) {
    rows.set_values(ranges);
    if (std::map<std::string, Range> values; !ranges.empty() && rows.put_values(values))
      search.values.push_back(std::move(values));
  }
  search.size = size_of_exactly(largest_shape(format));
  for (const TestRow& row : earlier) {
    if (const auto* recipe = std::get_if<Recipe>(&row.source)) search.excluded.insert(recipe->description);
  }
  const auto shared = std::make_shared<const AnswerSearch>(std::move(search));
  return {{PlannedTest::FromSearch{shared, AnswerGoal::largest}},
          {PlannedTest::FromSearch{shared, AnswerGoal::smallest}}};
}

}  // namespace judge
