#include "testset/plan/recipe.hpp"

#include <algorithm>
#include <set>

#include "base/text/text.hpp"

namespace judge {
namespace {

std::string spelling_of(const Parameter& parameter, std::int64_t value) {
  if (parameter.kind == Parameter::Kind::choice) return parameter.choices.at(static_cast<std::size_t>(value));
  return parameter.kind == Parameter::Kind::share ? to_text(Decimal{value}) : std::to_string(value);
}

std::string description_from(const std::string& family, Spellings settings,
                             const std::map<std::string, Range>& values) {
  for (const auto& [name, range] : values) settings["vars." + name] = range.text;
  std::vector<std::string> parts;
  for (const auto& [name, value] : settings) parts.push_back(name + "=" + without_spaces(value));
  std::ranges::sort(parts);
  return parts.empty() ? family : family + " " + join(parts, " ");
}

}  // namespace

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

CellSet plain_cells(const GridFormat& format) {
  CellSet cells;
  if (format.alphabet.numbers) {
    std::set<Cell> shaped;
    for (const Marker& marker : format.markers) {
      if (!marker.is_plain()) shaped.insert(marker.cell);
    }
    Interval rest = *format.alphabet.numbers;
    for (const std::int64_t cell : shaped) {
      if (cell > rest.low) cells.parts.push_back({rest.low, cell - 1});
      rest.low = cell + 1;
    }
    if (rest.size() > 0) cells.parts.push_back(rest);
    return cells;
  }
  for (Cell cell = 0; cell < format.alphabet.all().size(); ++cell) {
    if (std::ranges::count(format.markers, cell, &Marker::cell) == 0) cells.parts.push_back({cell, cell});
  }
  return cells;
}

bool is_on_shaped_marker(const NamedPoint& point, const GridFormat& format) {
  return std::ranges::any_of(format.markers, [&](const Marker& marker) {
    return !marker.is_plain() && point.cell && point.cell->has(marker.cell);
  });
}

Terrain default_terrain(const GridFormat& format) {
  const Alphabet& alphabet = format.alphabet;
  if (alphabet.numbers) {
    const CellSet plain = plain_cells(format);
    if (plain.parts.empty()) return {};
    return {CellSet::only(plain.nth(0)), CellSet::only(plain.nth(plain.size() - 1))};
  }
  if (format.sparse) return {CellSet::only(Listing::listed), CellSet::only(Listing::rest)};
  if (alphabet.symbols.size() == 1) return {alphabet.all(), alphabet.all()};
  const auto free = alphabet.find_role("free");
  const auto wall = alphabet.find_role("wall");
  return free && wall ? Terrain{CellSet::only(*free), CellSet::only(*wall)} : Terrain();
}

std::int64_t most_values(const Recipe& recipe, const InputFormat& format) {
  const InputSize parts = most_size(recipe.parts, format);
  return recipe.size.most_cells() + parts.cells + parts.items;
}

std::optional<Message> missing_cells(const Recipe& recipe) {
  if (recipe.family->graded) {
    const bool is_usable = !recipe.connect && !recipe.plug && !recipe.palette.parts.empty();
    return is_usable ? std::nullopt : std::optional(message("test.graded", recipe.family->name));
  }
  const bool draws_blocks =
      recipe.family->name != "fill" || recipe.invert || recipe.plug || recipe.noise != Decimal();
  if (recipe.terrain.open.parts.empty() || (draws_blocks && recipe.terrain.blocked.parts.empty()))
    return message("test.no_terrain");
  return std::nullopt;
}

std::string description_of(const Recipe& recipe, const InputFormat& format) {
  Spellings settings = recipe.cell_settings;
  settings.merge(settings_of(recipe.parts, format));
  if (format.has_main_grid()) settings["size"] = to_text(recipe.size, format.grid);
  for (const Parameter& parameter : recipe.family->parameters) {
    const std::int64_t value = recipe.parameters.values.at(parameter.name);
    if (value != parameter.fallback) settings[parameter.name] = spelling_of(parameter, value);
  }
  if (recipe.transpose) settings["transpose"] = "true";
  if (recipe.flip_rows || recipe.flip_cols)
    settings["flip"] = !recipe.flip_cols ? "rows" : !recipe.flip_rows ? "cols" : "both";
  if (recipe.invert) settings["invert"] = "true";
  if (recipe.noise != Decimal()) settings["noise"] = to_text(recipe.noise);
  if (recipe.connect) settings["connect"] = "true";
  if (recipe.plug) settings["plug"] = to_text(*recipe.plug);
  if (recipe.in_order) settings["in_order"] = "true";
  if (recipe.placement != Placement::ends)
    settings["points"] = placement_names.at(static_cast<std::size_t>(recipe.placement));
  if (recipe.want)
    settings["want"] = replace_all(replace_all(recipe.want->text(), " and ", "&"), " or ", "|");
  if (recipe.best_of != 1) settings["best_of"] = std::to_string(recipe.best_of);
  if (recipe.cases) settings["cases"] = std::to_string(*recipe.cases);
  return description_from(recipe.family->name, settings, recipe.values);
}

std::string description_of(const ExhaustiveRecipe& recipe, const InputFormat& format) {
  Spellings settings = recipe.cell_settings;
  settings.merge(settings_of(recipe.parts, format));
  settings["max_cells"] = std::to_string(recipe.max_cells);
  if (recipe.at_most) settings["at_most"] = std::to_string(*recipe.at_most);
  return description_from("exhaustive", settings, recipe.values);
}

}  // namespace judge
