#include "service/painter/palette.hpp"

#include <algorithm>

#include "explain/pictures/reasoning.hpp"
#include "service/painter/case_json.hpp"
#include "service/painter/unique_cells.hpp"
#include "testset/plan/size.hpp"

namespace judge {
namespace {

json::object range_json(Interval range) { return {{"low", range.low}, {"high", range.high}}; }

class PaletteWriter {
 public:
  PaletteWriter(const Problem& problem, const Painter& painter, Locale locale)
      : problem_(problem), painter_(painter), format_(painter.format()), locale_(locale) {}

  [[nodiscard]] json::object palette() const {
    json::object record = grid_json({Part::Kind::main_grid});
    json::array variables;
    for (const Variable* variable : painter_.settable_variables()) {
      const auto turned = std::ranges::find_if(format_.points, [&](const NamedPoint& point) {
        return point.heading && point.heading->name == variable->name;
      });
      variables.emplace_back(
          variable_json(*variable, turned == format_.points.end() ? std::nullopt : turned->heading));
    }
    json::array grids;
    for (const OtherGrid& other : format_.other_grids) {
      json::object grid = grid_json({Part::Kind::other_grid, grids.size()});
      grid.insert({{"count", count_json(other.count.value_or(Side()))}, {"resizable", other.has_size_line}});
      grids.emplace_back(std::move(grid));
    }
    json::array lists;
    for (const ListFormat& list : format_.lists) lists.emplace_back(list_json(list));
    record.insert({{"variables", std::move(variables)},
                   {"has_grid", format_.has_main_grid()},
                   {"ragged", format_.grid.row_length.has_value()},
                   {"grids", std::move(grids)},
                   {"lists", std::move(lists)},
                   {"cases", range_json(format_.cases.count)}});
    return record;
  }

 private:
  // Of a grid, a list or a variable.
  [[nodiscard]] std::string meaning(const std::string& name) const {
    const auto found = problem_.spec.legend.find(name);
    return found == problem_.spec.legend.end() ? name : found->second.in(locale_);
  }

  void add_meaning(json::object& record, const std::string& legend_key) const {
    const auto found = problem_.spec.legend.find(legend_key);
    if (found != problem_.spec.legend.end()) record["meaning"] = found->second.in(locale_);
  }

  [[nodiscard]] json::value count_json(const Side& count) const {
    if (!painter_.is_adjustable(count)) return nullptr;
    return range_json({count.bounds.low, std::min(count.bounds.high, most_painted_items)});
  }

  [[nodiscard]] json::object grid_json(Part part) const {
    const GridFormat& grid = painter_.grid_format(part);
    const Alphabet& alphabet = grid.alphabet;
    json::object record{{"name", grid.name},
                        {"meaning", meaning(grid.name)},
                        {"plain", painter_.plain(part)},
                        {"numbers", alphabet.numbers ? range_json(*alphabet.numbers) : json::value()},
                        {"square", leading_axis(1, grid) == 0}};
    for (std::size_t axis = 0; axis < side_names.size(); ++axis)
      record[side_names.at(axis)] = range_json(grid.sides.at(axis).bounds);
    const CellSet walls = walls_of(
        alphabet, part.kind == Part::Kind::main_grid ? std::get_if<Builtin>(&problem_.reference) : nullptr);
    const auto brush_json = [&](Cell cell) {
      return json::object{{"cell", cell},
                          {"text", style_of(cell, grid, walls, {}).text},
                          {"meaning", meaning_of(problem_.spec, alphabet.role_of(cell)).in(locale_)},
                          {"solid", walls.has(cell)}};
    };
    json::array brushes;
    for (Cell cell = 0; cell < std::ssize(alphabet.symbols); ++cell) brushes.emplace_back(brush_json(cell));
    json::array markers;
    for (const Marker& marker : grid.markers) {
      json::object brush = brush_json(marker.cell);
      brush.insert({{"rows", marker.shape.rows}, {"cols", marker.shape.cols}});
      markers.emplace_back(std::move(brush));
    }
    json::array unique;
    for (const CellSet& set : unique_cells(format_, grid, {})) {
      json::array& ranges = unique.emplace_back(json::array()).get_array();
      for (const Interval values : set.parts) ranges.emplace_back(range_json(values));
    }
    record.insert(
        {{"brushes", std::move(brushes)}, {"markers", std::move(markers)}, {"unique", std::move(unique)}});
    return record;
  }

  [[nodiscard]] json::object variable_json(const Variable& variable,
                                           const std::optional<Heading>& heading) const {
    json::object record = range_json(variable.widest);
    record.insert({{"name", variable.name}, {"meaning", meaning(variable.name)}});
    const bool is_heading = heading && heading->name == variable.name;
    const auto has_meaning = [&](const auto& entry) { return entry.first.starts_with(variable.name + "."); };
    if (variable.words.empty() && !is_heading && std::ranges::none_of(problem_.spec.legend, has_meaning))
      return record;
    json::array choices;
    for (std::int64_t value = variable.widest.low; value <= variable.widest.high; ++value) {
      json::object choice{{"value", value}, {"text", variable.text_of(value)}};
      add_meaning(choice, variable.name + "." + variable.text_of(value));
      if (is_heading) choice["heading"] = heading->direction_of(value).name;
      choices.emplace_back(std::move(choice));
    }
    record["choices"] = std::move(choices);
    return record;
  }

  [[nodiscard]] json::object list_json(const ListFormat& list) const {
    json::array fields;
    for (const std::size_t index : list.printed) {
      const Variable& field = list.fields[index];
      json::object record = variable_json(field, list.place ? list.place->heading : std::nullopt);
      add_meaning(record, list.name + "." + field.name);
      fields.emplace_back(std::move(record));
    }
    json::object record{{"name", list.name},
                        {"meaning", meaning(list.name)},
                        {"count", count_json(list.count)},
                        {"fields", std::move(fields)},
                        {"place", nullptr}};
    if (list.place) record["place"] = list.place->is_rectangle ? "rectangle" : "cell";
    return record;
  }

  const Problem& problem_;
  const Painter& painter_;
  const InputFormat& format_;
  Locale locale_;
};

}  // namespace

json::object palette_json(const Problem& problem, const Painter& painter, Locale locale) {
  return PaletteWriter(problem, painter, locale).palette();
}

}  // namespace judge
