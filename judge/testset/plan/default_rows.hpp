// Completes the rows of the default plan, which are written for problems in general, for one problem.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "testset/plan/default_cells.hpp"
#include "testset/plan/row.hpp"

namespace judge {

// Ranges for variables and coordinates, by name. A variable that has words gets one word.
using Ranges = std::map<std::string, std::string>;

// A range for each variable that is neither a size nor a word.
enum class Extreme { low, near_low, small, high };
Ranges values_at(Extreme extreme, const InputFormat& format);

// A row is left out if it does not apply to the problem: if the problem has no cells to draw its family with,
// or if one of its ranges is longer than an expression may be.
class DefaultRows {
 public:
  // Recipes with only those settings and parameters that differ from the defaults.
  using Variants = std::vector<Recipe>;
  // How many of each extra cell to scatter. With none, the family's ends get the start and goal cells.
  enum class Extras { none, few, many };

  DefaultRows(const InputFormat& format, const Terrain& terrain, const DefaultCells& cells)
      : format_(format), terrain_(terrain), cells_(cells) {}

  // Sets the ranges of variables and coordinates, by name, for the rows that are added next.
  void set_values(Ranges ranges) { values_ = std::move(ranges); }

  void add_exhaustive(std::int64_t max_cells, std::size_t at_most);
  // Adds a row for each shape and variant. The variant changes fastest.
  void add(std::string_view family, const std::vector<Shape>& shapes, const Variants& variants = {Recipe()},
           Extras extras = Extras::none, std::int64_t count = 1);
  // Adds a row that has its own choice of lists and other grids. The other functions use usual_parts.
  void add_with_parts(std::string_view family, Shape shape, Recipe variant, std::int64_t count = 1);
  // Adds rows with `range` of one marker, and the least number of every other marker.
  void add_with_marker(std::string_view family, const std::vector<Shape>& shapes, const Marker& marker,
                       const std::string& range);
  // Adds rows with no walls, whose markers and points are all in one row, and then all in one column.
  void add_in_one_line(Shape shape, std::int64_t count);

  std::vector<TestRow> take() { return std::move(rows_); }

  // Gives a recipe the ranges that were set last. Returns false if a row with them does not apply.
  [[nodiscard]] bool put_values(std::map<std::string, Range>& values) const;

 private:
  // Returns false if the row does not apply.
  [[nodiscard]] bool put_scatter(Recipe& recipe, Cell cell, const std::string& range) const;
  void put_terrain(Recipe& recipe, Cell open, Cell blocked) const;
  [[nodiscard]] Recipe with_defaults(std::string_view family, Shape shape, Recipe recipe) const;
  // Nothing if the row does not apply.
  [[nodiscard]] std::optional<Recipe> completed(std::string_view family, Shape shape, Recipe variant,
                                                Extras extras) const;
  void add_with_usual_parts(Recipe recipe, Shape shape, std::int64_t count);
  void add_if_usable(Recipe recipe, std::int64_t count);

  const InputFormat& format_;
  const Terrain& terrain_;
  const DefaultCells& cells_;
  Ranges values_;
  std::vector<TestRow> rows_;
};

constexpr std::int64_t percent(std::int64_t share) { return share * Decimal::one / 100; }

// Each variant with each value of a family's parameter. The value changes fastest.
DefaultRows::Variants vary(const std::string& parameter, const std::vector<std::int64_t>& values,
                           const DefaultRows::Variants& variants = {Recipe()});
// The same for a parameter whose values are words.
DefaultRows::Variants vary_choice(std::string_view family, const std::string& parameter,
                                  const std::vector<std::string>& words,
                                  const DefaultRows::Variants& variants = {Recipe()});

}  // namespace judge
