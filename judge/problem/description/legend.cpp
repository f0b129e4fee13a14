#include "problem/description/legend.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/text/text.hpp"

namespace judge {
namespace {

// The values that may have their own entries, as in `turn.L`: all words, or a short range of numbers.
std::vector<std::int64_t> values_with_entries(const Variable& variable) {
  constexpr std::int64_t most_numbers = 16;
  const auto [low, high] = variable.widest;
  std::vector<std::int64_t> values;
  if (variable.words.empty() && (low < INT32_MIN || high > INT32_MAX || high - low >= most_numbers))
    return values;
  for (std::int64_t value = low; value <= high; ++value) values.push_back(value);
  return values;
}

Message direction_name(const Direction& direction) {
  const std::array names{message("describe.up_left"),
                         message("describe.up"),
                         message("describe.up_right"),
                         message("describe.left"),
                         Message(),
                         message("describe.right"),
                         message("describe.down_left"),
                         message("describe.down"),
                         message("describe.down_right")};
  const int place = (direction.step.row + 1) * 3 + direction.step.col + 1;
  return names.at(static_cast<std::size_t>(place));
}

// In brackets, unless it is one name or number.
std::string as_term(const Expression& expression) {
  const std::string text = as_mathematics(expression.text());
  return expression.is_variable() || parse_integer(text) ? text : "(" + text + ")";
}

// "apples" for "the apples".
Message without_article(const Message& name) {
  const std::string english = name.in(Locale::en);
  return to_message(Translated{{{Locale::en, english.starts_with("the ") ? english.substr(4) : english},
                                {Locale::ko, name.in(Locale::ko)}}});
}

Message place_sentence(const ItemPlace& place) {
  std::vector<Message> parts;
  parts.reserve(place.extent.size());
  for (std::size_t axis = 0; axis < place.extent.size(); ++axis) {
    parts.push_back(lines_in(place.extent[axis], axis));
  }
  return place.is_rectangle ? message("describe.item_area", comma_separated(parts), place.base)
                            : message("describe.item_place", comma_separated(parts), place.base);
}

Message purpose_in(const ItemPlace& place, const std::string& field) {
  for (std::size_t axis = 0; axis < place.extent.size(); ++axis) {
    const bool is_first = place.extent[axis].low.text() == field;
    const bool is_last = place.extent[axis].high.text() == field;
    if (is_first && is_last) return message("describe.its_line", axis_name(axis));
    if (is_first) return message("describe.first_line", axis_name(axis));
    if (is_last) return message("describe.last_line", axis_name(axis));
  }
  return {};
}

}  // namespace

std::vector<const GridFormat*> grids_of(const InputFormat& format) {
  std::vector<const GridFormat*> grids;
  if (format.has_main_grid()) grids.push_back(&format.grid);
  for (const OtherGrid& other : format.other_grids) grids.push_back(&other.format);
  return grids;
}

std::vector<std::string> legend_keys(const InputFormat& format) {
  std::vector<std::string> keys = format.names();
  const auto add = [&](const std::string& key) {
    if (!key.empty() && std::ranges::count(keys, key) == 0) keys.push_back(key);
  };
  for (const GridFormat* grid : grids_of(format)) {
    for (const Symbol& symbol : grid->alphabet.symbols) add(shared_role(symbol.role));
    add(grid->name);
  }
  for (const NamedPoint& point : format.points) add(point.name);
  add("cells");
  const auto add_values = [&](const Variable& variable) {
    for (const std::int64_t value : values_with_entries(variable))
      add(variable.name + "." + variable.text_of(value));
  };
  for (const ListFormat& list : format.lists) {
    add(list.name);
    for (const Variable& field : list.fields) {
      add(field.name);
      add(list.name + "." + field.name);
      add_values(field);
    }
  }
  std::ranges::for_each(format.variables, add_values);
  return keys;
}

std::string as_code(std::string_view text) {
  return text.find('`') == std::string_view::npos ? "`" + std::string(text) + "`"
                                                  : "`` " + std::string(text) + " ``";
}

std::string as_mathematics(std::string text) {
  for (const auto& [typed, printed] :
       {std::pair{"<=", "≤"}, {">=", "≥"}, {"!=", "≠"}, {"==", "="}, {"*", "×"}}) {
    text = replace_all(text, typed, printed);
  }
  return text;
}

Message length_of(const Side& side) {
  if (side.is_free()) return message("describe.from_to", side.bounds.low, side.bounds.high);
  return to_message(side.variable.empty() ? to_text(side.bounds) : side.variable);
}

Message row_length_of(const Range& range) {
  return range.low.text() == range.high.text()
             ? to_message(as_term(range.low))
             : message("describe.from_to", as_term(range.low), as_term(range.high));
}

bool depends_on_row(const Range& range) {
  return std::ranges::count(range.low.variables(), "row") +
             std::ranges::count(range.high.variables(), "row") >
         0;
}

Message lines_in(const Range& range, std::size_t axis) {
  return range.low.text() == range.high.text()
             ? message("describe.in_line", axis_name(axis), as_term(range.low))
             : message("describe.in_lines", axis_name(axis), as_term(range.low), as_term(range.high));
}

std::string position_of(const NamedPoint& point) {
  std::vector<std::string> coordinates(point.coordinates.size());
  std::ranges::transform(point.coordinates, coordinates.begin(),
                         [](const Expression& e) { return as_mathematics(e.text()); });
  return "(" + join(coordinates, ", ") + ")";
}

Message axis_name(std::size_t axis) {
  return axis == 0   ? message("describe.row")
         : axis == 1 ? message("describe.col")
                     : message("describe.layer");
}

Message Legend::written(const std::string& key) const {
  const auto found = spec_.legend.find(key);
  return found == spec_.legend.end() ? Message() : to_message(found->second);
}

Message Legend::meaning(const std::string& name) const {
  if (spec_.legend.contains(name)) return written(name);
  static const std::map<std::string, Message> usual{
      {"black", message("usual.black")},       {"blue", message("usual.blue")},
      {"box", message("usual.box")},           {"door", message("usual.door")},
      {"empty", message("usual.empty")},       {"exit", message("usual.exit")},
      {"fire", message("usual.fire")},         {"free", message("describe.free")},
      {"goal", message("describe.goal")},      {"green", message("usual.green")},
      {"hole", message("usual.hole")},         {"ice", message("usual.ice")},
      {"key", message("usual.key")},           {"land", message("usual.land")},
      {"obstacle", message("usual.obstacle")}, {"red", message("usual.red")},
      {"road", message("usual.road")},         {"robot", message("usual.robot")},
      {"rock", message("usual.rock")},         {"sea", message("usual.sea")},
      {"start", message("describe.start")},    {"tree", message("usual.tree")},
      {"wall", message("describe.wall")},      {"water", message("usual.water")},
      {"white", message("usual.white")}};
  return usual.contains(name) ? usual.at(name) : to_message(replace_all(name, "_", " "));
}

Message Legend::name_of(const ListFormat& list) const {
  return spec_.legend.contains(list.name) ? written(list.name)
                                          : message("describe.named", replace_all(list.name, "_", " "));
}

Message Legend::name_of(const GridFormat& grid) const {
  if (grid.name.empty()) return message("picture.grid");
  return spec_.legend.contains(grid.name) ? written(grid.name) : message("describe.named_grid", grid.name);
}

Message Legend::size_purpose_of(const std::string& name) const {
  const std::vector<const GridFormat*> grids = grids_of(format_);
  const auto users =
      std::ranges::count_if(grids, [&](const GridFormat* grid) { return grid->is_side(name); });
  for (const GridFormat* grid : grids) {
    if (!grid->is_side(name)) continue;
    const bool rows = grid->sides[0].variable == name;
    const bool cols = grid->sides[1].variable == name;
    const Message side = rows && cols ? message("describe.side")
                         : rows       ? message("describe.rows")
                         : cols       ? message("describe.cols")
                                      : message("describe.layers");
    return users == std::ssize(grids) ? side : message("describe.side_of", side, name_of(*grid));
  }
  if (format_.grid.sparse && format_.grid.sparse->count == name) return message("describe.listed_count");
  for (const ListFormat& list : format_.lists) {
    if (list.count.variable == name) return message("describe.item_count", without_article(name_of(list)));
  }
  for (const OtherGrid& other : format_.other_grids) {
    if (other.count && other.count->variable == name)
      return message("describe.copy_count", name_of(other.format));
  }
  return {};
}

Message Legend::purpose_of(const std::string& name) const {
  if (spec_.legend.contains(name)) return written(name);
  if (Message size = size_purpose_of(name); !size.empty()) return size;
  for (const NamedPoint& point : format_.points) {
    for (std::size_t axis = 0; axis < point.coordinates.size(); ++axis) {
      if (point.coordinates[axis].text() == name)
        return message("describe.coordinate", axis_name(axis), meaning(point.name));
    }
    if (point.heading && point.heading->name == name)
      return message("describe.heading_of", meaning(point.name));
  }
  return {};
}

Message Legend::with_values(const Message& meaning, const Variable& variable, const Heading* heading) const {
  std::vector<Message> values;
  for (const std::int64_t value : values_with_entries(variable)) {
    const std::string text = variable.text_of(value);
    Message said = written(variable.name + "." + text);
    if (said.empty() && heading != nullptr) said = direction_name(heading->direction_of(value));
    if (!said.empty()) values.push_back(message("text.about", as_code(text), said));
  }
  if (values.empty()) return meaning;
  return meaning.empty() ? comma_separated(values)
                         : message("describe.with_values", meaning, comma_separated(values));
}

Message Legend::meaning_of_value(const std::string& name) const {
  const Variable* variable = format_.find_variable(name);
  if (variable == nullptr) return purpose_of(name);
  const Heading* heading = nullptr;
  for (const NamedPoint& point : format_.points) {
    if (point.heading && point.heading->name == name) heading = &*point.heading;
  }
  return with_values(purpose_of(name), *variable, heading);
}

Message Legend::meaning_of_field(const ListFormat& list, const Variable& field) const {
  const bool is_heading = list.place && list.place->heading && list.place->heading->name == field.name;
  Message purpose = written(list.name + "." + field.name);
  if (purpose.empty()) purpose = written(field.name);
  if (purpose.empty() && list.place)
    purpose = is_heading ? message("describe.heading") : purpose_in(*list.place, field.name);
  return with_values(purpose, field, is_heading ? &*list.place->heading : nullptr);
}

std::vector<Message> Legend::details_of(const ListFormat& list) const {
  std::vector<Message> lines;
  for (const std::size_t index : list.printed) {
    const Variable& field = list.fields[index];
    if (const Message said = meaning_of_field(list, field); !said.empty())
      lines.push_back(message("text.about", field.name, said));
  }
  if (!list.place) return lines;
  // A formula for the rows and columns would only confuse where the legend has its own coordinates.
  const auto is_computed = [](const Range& range) {
    return !range.low.is_variable() || !range.high.is_variable();
  };
  const auto is_described = [&](const Variable& field) {
    return !written(list.name + "." + field.name).empty() || !written(field.name).empty();
  };
  if (std::ranges::none_of(list.place->extent, is_computed) ||
      !std::ranges::all_of(list.fields, is_described))
    lines.push_back(place_sentence(*list.place));
  return lines;
}

std::vector<Message> Legend::details_of(const GridFormat& grid) const {
  const Alphabet& alphabet = grid.alphabet;
  const bool has_entry = spec_.legend.contains("cells");
  if (alphabet.numbers && has_entry)
    return {message("text.about",
                    grid.spaced ? message("describe.each_number") : message("describe.each_digit"),
                    meaning("cells"))};
  if (alphabet.symbols.size() > 3 &&
      std::ranges::all_of(alphabet.symbols, [](const Symbol& s) { return s.text == s.role; })) {
    return {message("text.about", symbols(grid, alphabet.all()),
                    has_entry                                ? meaning("cells")
                    : is_letter(alphabet.symbols[0].text[0]) ? message("describe.letter")
                                                             : message("describe.number"))};
  }
  std::vector<Message> lines;
  for (Cell cell = 0; cell < std::ssize(alphabet.symbols);) {
    const std::string role = shared_role(alphabet.role_of(cell));
    const Interval run = alphabet.cells_named(role, {});
    lines.push_back(message("text.about", symbols(grid, {{run}}), meaning(role)));
    cell += static_cast<Cell>(run.size());
  }
  return lines;
}

Message Legend::symbols(const GridFormat& grid, const CellSet& cells) const {
  const auto symbol = [&](std::int64_t value) {
    const auto cell = static_cast<Cell>(value);
    return grid.dense ? to_message(as_code(grid.alphabet.text_of(cell)))
                      : meaning(grid.alphabet.role_of(cell));
  };
  Message all;
  for (const Interval part : cells.parts) {
    const Message one =
        part.size() == 1 ? symbol(part.low) : message("describe.run", symbol(part.low), symbol(part.high));
    all = all.empty() ? one : message("describe.or", all, one);
  }
  return all;
}

std::pair<std::string, std::string> Legend::size_names() const {
  const std::vector<std::string> taken = legend_keys(format_);
  std::pair<std::string, std::string> names{"h", "w"};
  while (std::ranges::count(taken, names.first) + std::ranges::count(taken, names.second) > 0) {
    names.first += "′";
    names.second += "′";
  }
  return names;
}

}  // namespace judge
