#include "testset/plan/default_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "testset/plan/default_parts.hpp"

namespace judge {
namespace {

bool is_too_long(std::string_view range) {
  const std::size_t dots = range.find("..");
  return range.substr(0, dots).size() > longest_expression ||
         (dots != std::string_view::npos && range.substr(dots + 2).size() > longest_expression);
}

}  // namespace

Ranges values_at(Extreme extreme, const InputFormat& format) {
  Ranges values;
  for (const Variable& variable : format.variables) {
    if (format.is_size(variable.name) || is_word_or_heading(variable, format)) continue;
    const std::string& low = variable.range.low.text();
    const std::string& high = variable.range.high.text();
    values[variable.name] = extreme == Extreme::low    ? low
                            : extreme == Extreme::high ? high
                                                       : fmt::format("{0}..min({1}, {0} + {2})", low, high,
                                                                     extreme == Extreme::small ? 15 : 2);
  }
  return values;
}

DefaultRows::Variants vary(const std::string& parameter, const std::vector<std::int64_t>& values,
                           const DefaultRows::Variants& variants) {
  DefaultRows::Variants product;
  for (const Recipe& variant : variants) {
    for (const std::int64_t value : values)
      product.emplace_back(variant).parameters.values[parameter] = value;
  }
  return product;
}

DefaultRows::Variants vary_choice(std::string_view family, const std::string& parameter,
                                  const std::vector<std::string>& words,
                                  const DefaultRows::Variants& variants) {
  const std::vector<std::string>& choices =
      std::ranges::find(find_family(family)->parameters, parameter, &Parameter::name)->choices;
  std::vector<std::int64_t> values(words.size());
  std::ranges::transform(words, values.begin(), [&](const std::string& word) {
    return std::ranges::find(choices, word) - choices.begin();
  });
  return vary(parameter, values, variants);
}

void DefaultRows::add_exhaustive(std::int64_t max_cells, std::size_t at_most) {
  ExhaustiveRecipe recipe{max_cells, at_most};
  if (put_values(recipe.values)) rows_.push_back({std::move(recipe)});
}

void DefaultRows::add(std::string_view family, const std::vector<Shape>& shapes, const Variants& variants,
                      Extras extras, std::int64_t count) {
  for (const Shape shape : shapes) {
    for (const Recipe& variant : variants) {
      std::optional<Recipe> recipe = completed(family, shape, variant, extras);
      if (!recipe) return;
      add_with_usual_parts(std::move(*recipe), shape, count);
    }
  }
}

void DefaultRows::add_with_parts(std::string_view family, Shape shape, Recipe variant, std::int64_t count) {
  const Extras extras = family == "random" && !cells_.extras.empty() ? Extras::few : Extras::none;
  if (std::optional<Recipe> recipe = completed(family, shape, std::move(variant), extras))
    add_if_usable(std::move(*recipe), count);
}

std::optional<Recipe> DefaultRows::completed(std::string_view family, Shape shape, Recipe variant,
                                             Extras extras) const {
  const std::string& rows = format_.grid.sides[0].variable;
  const std::string& cols = format_.grid.sides[1].variable;
  const std::string many =
      rows.empty() || cols.empty() ? "3..9" : fmt::format("{}*{}/{}+1", rows, cols, 3 * cells_.extras.size());
  Recipe recipe = with_defaults(family, shape, std::move(variant));
  if (terrain_.open.parts.empty() && !cells_.open.empty())
    put_terrain(recipe, cells_.open[0], cells_.blocked[0]);
  if (extras == Extras::none && !cells_.ends.empty())
    recipe.cell_settings["ends.first"] =
        format_.grid.alphabet.role_of(recipe.first_end.emplace(cells_.ends[0]));
  if (extras == Extras::none && cells_.ends.size() > 1)
    recipe.cell_settings["ends.last"] =
        format_.grid.alphabet.role_of(recipe.last_end.emplace(cells_.ends[1]));
  for (const Cell cell : cells_.extras) {
    if (extras != Extras::none && !put_scatter(recipe, cell, extras == Extras::few ? "1..3" : many))
      return std::nullopt;
  }
  return recipe;
}

void DefaultRows::add_with_marker(std::string_view family, const std::vector<Shape>& shapes,
                                  const Marker& marker, const std::string& range) {
  const CellSet plain = plain_cells(format_.grid);
  if (plain.size() == 0) return;
  const auto first_other = [&](const std::vector<Cell>& cells) {
    const auto found = std::ranges::find_if(cells, [&](Cell cell) { return cell != marker.cell; });
    return found != cells.end() ? *found : plain.nth(plain.nth(0) == marker.cell && plain.size() > 1 ? 1 : 0);
  };
  for (const Shape shape : shapes) {
    Recipe recipe = with_defaults(family, shape, {});
    put_terrain(recipe, first_other(cells_.open), first_other(cells_.blocked));
    for (const Marker& each : format_.grid.markers) {
      if (!put_scatter(recipe, each.cell, &each == &marker ? range : each.count.low.text())) return;
    }
    add_with_usual_parts(std::move(recipe), shape, 1);
  }
}

void DefaultRows::add_in_one_line(Shape shape, std::int64_t count) {
  if (cells_.open.empty()) return;
  for (const bool transpose : {false, true}) {
    // Only the one barrier is open, and markers and points are put on open cells.
    Recipe recipe = with_defaults("barriers", shape,
                                  {.transpose = transpose, .invert = true, .placement = Placement::random});
    put_terrain(recipe, cells_.open[0], cells_.open[0]);
    add_with_usual_parts(std::move(recipe), shape, count);
  }
}

bool DefaultRows::put_values(std::map<std::string, Range>& values) const {
  for (const auto& [name, range] : values_) {
    // The released plan versions have no row that sets a variable with one of these names.
    if (is_too_long(range) || is_among(name, "null Null NULL")) return false;
    const Variable* variable = format_.find_variable(name);
    const bool has_words = variable != nullptr && !variable->words.empty();
    const std::optional<std::int64_t> word = has_words ? variable->value_of(range) : std::nullopt;
    values[name] = Range(word ? std::to_string(*word) : range, {});
    values[name].text = range;
  }
  return true;
}

bool DefaultRows::put_scatter(Recipe& recipe, Cell cell, const std::string& range) const {
  if (is_too_long(range) || recipe.scatter.contains(cell)) return false;  // two markers can name one cell
  recipe.scatter[cell] = Range(range, {});
  recipe.cell_settings["scatter." + format_.grid.alphabet.role_of(cell)] = range;
  return true;
}

void DefaultRows::put_terrain(Recipe& recipe, Cell open, Cell blocked) const {
  recipe.terrain = {CellSet::only(open), CellSet::only(blocked)};
  recipe.cell_settings["terrain.open"] = format_.grid.alphabet.role_of(open);
  recipe.cell_settings["terrain.blocked"] = format_.grid.alphabet.role_of(blocked);
}

Recipe DefaultRows::with_defaults(std::string_view family, Shape shape, Recipe recipe) const {
  recipe.family = find_family(family);
  recipe.parameters.values.merge(recipe.family->defaults().values);
  recipe.size = size_of_exactly(shape);
  recipe.terrain = terrain_;
  if (recipe.palette.parts.empty()) recipe.palette = plain_cells(format_.grid);
  return recipe;
}

void DefaultRows::add_with_usual_parts(Recipe recipe, Shape shape, std::int64_t count) {
  recipe.parts = usual_parts(format_, shape, rows_.size());
  add_if_usable(std::move(recipe), count);
}

void DefaultRows::add_if_usable(Recipe recipe, std::int64_t count) {
  if (missing_cells(recipe) || !put_values(recipe.values)) return;
  recipe.description = description_of(recipe, format_);
  rows_.push_back({std::move(recipe), count});
}

}  // namespace judge
