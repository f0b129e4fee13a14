#include <algorithm>

#include "base/text/text.hpp"
#include "problem/description.hpp"
#include "problem/description/legend.hpp"
#include "problem/description/markdown_list.hpp"
#include "problem/input/validator.hpp"

namespace judge {
namespace {

// Whether two words are consecutive letters or digits.
bool are_consecutive(const std::string& first, const std::string& second) {
  const auto can_be_in_run = [](const std::string& word) {
    return word.size() == 1 && (is_letter(word[0]) || is_digit(word[0]));
  };
  return can_be_in_run(first) && can_be_in_run(second) && second[0] == first[0] + 1;
}

// A long run of letters or digits is given by its two ends.
Message word_list(const std::vector<std::string>& words) {
  constexpr std::size_t shortest_run = 6;
  std::vector<Message> items;
  for (std::size_t first = 0; first < words.size();) {
    std::size_t last = first;
    while (last + 1 < words.size() && are_consecutive(words[last], words[last + 1])) ++last;
    if (last - first + 1 < shortest_run) last = first;
    items.push_back(last == first ? to_message(as_code(words[first]))
                                  : message("describe.run", as_code(words[first]), as_code(words[last])));
    first = last + 1;
  }
  return comma_separated(items);
}

Message bounds_of(const Variable& variable) {
  if (!variable.words.empty()) return message("describe.one_of", variable.name, word_list(variable.words));
  const auto& [low, high, written] = variable.range;
  return to_message(as_mathematics(low.text() == high.text()
                                       ? variable.name + " = " + low.text()
                                       : low.text() + " ≤ " + variable.name + " ≤ " + high.text()));
}

std::vector<Message> limits_of(const Subtask& subtask) {
  std::vector<Message> parts;
  parts.reserve(subtask.bounds.size() + subtask.requirements.size());
  for (const Variable& variable : subtask.bounds) parts.push_back(bounds_of(variable));
  for (const Requirement& requirement : subtask.requirements) parts.push_back(wording_of(requirement));
  return parts;
}

void add_marker_rules(const Marker& marker, const Message& symbol, std::vector<Message>& rules) {
  const std::string least = as_mathematics(marker.count.low.text());
  const std::string most = as_mathematics(marker.count.high.text());
  if (marker.shape.cells() > 1) {
    rules.push_back(message("describe.marker_blocks", symbol, marker.shape.rows, marker.shape.cols,
                            least == most ? to_message(least) : message("describe.from_to", least, most)));
  } else {
    rules.push_back(least == most ? message("describe.marker_exactly", symbol, least)
                                  : message("describe.marker_between", symbol, least, most));
  }
  std::vector<Message> lines;
  for (std::size_t axis = 0; axis < marker.within.size(); ++axis) {
    if (const std::optional<Range>& range = marker.within.at(axis)) lines.push_back(lines_in(*range, axis));
  }
  if (!lines.empty()) rules.push_back(message("describe.marker_place", symbol, comma_separated(lines)));
}

class ConstraintsSection {
 public:
  ConstraintsSection(const Spec& spec, Locale locale)
      : format_(*spec.format), legend_(spec), locale_(locale) {}

  std::string text() {
    const CaseFormat& cases = format_.cases;
    if (cases.framing != CaseFormat::Framing::single) {
      item(cases.count.size() == 1 ? message("describe.case_count_exactly", cases.count.low)
                                   : message("describe.case_count", cases.count.low, cases.count.high));
    }
    for (const Variable& variable : format_.variables) item(bounds_of(variable));
    for (const NamedPoint& point : format_.points) coordinate_bounds(point);
    if (cases.total_cells) item(message("describe.total_cells", *cases.total_cells));
    if (cases.total_items) item(message("describe.total_items", *cases.total_items));
    if (format_.has_main_grid()) grid_items(format_.grid, {});
    for (const OtherGrid& other : format_.other_grids) grid_items(other.format, size_rules(other));
    for (const NamedPoint& point : format_.points) {
      if (limits_cell(point.cell))
        item(message("describe.point_cell", position_of(point), legend_.symbols(format_.grid, *point.cell)));
    }
    for (const ListFormat& list : format_.lists) list_items(list);
    for (const Requirement& requirement : format_.requirements) item(wording_of(requirement));
    return text_;
  }

 private:
  void item(const Message& content, const std::vector<Message>& details = {}) {
    text_ += list_item(content, details, locale_);
  }

  [[nodiscard]] bool limits_cell(const std::optional<CellSet>& cells) const {
    return cells && format_.grid.alphabet.all().size() > 1;
  }

  [[nodiscard]] std::string side(std::size_t axis) const {
    return length_of(format_.grid.sides.at(axis)).in(locale_);
  }

  void coordinate_bounds(const NamedPoint& point) {
    std::vector<Message> bounds;
    for (std::size_t axis = 0; axis < point.coordinates.size(); ++axis) {
      const std::string& name = point.coordinates[axis].text();
      if (std::ranges::count(format_.coordinates, name) == 0) continue;
      bounds.push_back(to_message(point.base == 0 ? "0 ≤ " + name + " < " + side(axis)
                                                  : "1 ≤ " + name + " ≤ " + side(axis)));
    }
    if (!bounds.empty()) item(comma_separated(bounds));
  }

  [[nodiscard]] std::vector<Message> size_rules(const OtherGrid& other) const {
    if (!other.has_size_line) return {};
    const auto rule = [](const std::string& name, Interval bounds) {
      return to_message(std::to_string(bounds.low) + " ≤ " + name + " ≤ " + std::to_string(bounds.high));
    };
    const auto [rows, cols] = legend_.size_names();
    return {rule(rows, other.format.sides[0].bounds), rule(cols, other.format.sides[1].bounds)};
  }

  void grid_items(const GridFormat& grid, std::vector<Message> rules) {
    const auto symbol = [&](Cell cell) { return legend_.symbols(grid, CellSet::only(cell)); };
    if (const auto& numbers = grid.alphabet.numbers)
      rules.push_back(message("describe.cell_range", numbers->low, numbers->high));
    if (grid.distinct) rules.push_back(message("describe.distinct_cells"));
    if (grid.row_length) {
      const Message length = row_length_of(*grid.row_length);
      rules.push_back(depends_on_row(*grid.row_length) ? message("describe.row_length_by_row", length)
                                                       : message("describe.row_length", length));
    }
    if (grid.sparse) rules.push_back(message("describe.distinct"));
    if (grid.border) rules.push_back(message("describe.border", symbol(*grid.border)));
    for (const Marker& marker : grid.markers) add_marker_rules(marker, symbol(marker.cell), rules);
    if (grids_of(format_).size() > 1 && !rules.empty())
      return item(message("describe.in_grid", legend_.name_of(grid)), rules);
    for (const Message& rule : rules) item(rule);
  }

  // Whether the bounds of the fields already say that every item is inside the grid.
  [[nodiscard]] bool is_plainly_inside(const ListFormat& list, const ItemPlace& place) const {
    for (std::size_t axis = 0; axis < place.extent.size(); ++axis) {
      for (const Expression* end : {&place.extent[axis].low, &place.extent[axis].high}) {
        const std::optional<std::size_t> index = list.find_field(end->text());
        if (!index) return false;
        const Variable& field = list.fields[*index];
        if (field.widest.low < place.base ||
            field.range.high.text() != side(axis) + (place.base == 0 ? "-1" : ""))
          return false;
      }
    }
    return true;
  }

  void list_items(const ListFormat& list) {
    const Message name = legend_.name_of(list);
    if (list.count.variable.empty()) item(message("describe.list_length", name, length_of(list.count)));
    std::vector<Message> rules(list.fields.size());
    std::ranges::transform(list.fields, rules.begin(), bounds_of);
    if (list.place && !is_plainly_inside(list, *list.place)) rules.push_back(message("describe.item_inside"));
    if (list.place && limits_cell(list.place->cell))
      rules.push_back(message("describe.item_cell", legend_.symbols(format_.grid, *list.place->cell)));
    std::ranges::transform(list.requirements, std::back_inserter(rules), wording_of);
    if (list.rising) {
      const std::string& field = list.fields[*list.rising].name;
      rules.push_back(list.rises_strictly ? message("describe.rising", field)
                                          : message("describe.not_falling", field));
    }
    if (!list.distinct.empty()) {
      std::vector<std::string> names;
      names.reserve(list.distinct.size());
      for (const std::size_t field : list.distinct) names.push_back(list.fields[field].name);
      rules.push_back(
          message("describe.distinct_items", names.size() == 1 ? names[0] : "(" + join(names, ", ") + ")"));
    }
    item(message("describe.for_each", name), rules);
  }

  const InputFormat& format_;
  Legend legend_;
  Locale locale_;
  std::string text_;
};

}  // namespace

std::string describe_constraints(const Spec& spec, Locale locale) {
  return spec.format ? ConstraintsSection(spec, locale).text() : "";
}

std::string describe_subtasks(const Spec& spec, Locale locale) {
  // If tests name their subtasks, a subtask without bounds may still have limits that only the author knows.
  const bool is_named = spec.raw || spec.rows_name_subtasks;
  std::string text;
  for (const Subtask& subtask : spec.subtasks) {
    const std::vector<Message> limits = limits_of(subtask);
    Message line = message("describe.subtask", as_code(subtask.name), to_text(subtask.points));
    if (!limits.empty() || !is_named)
      line = message("text.about", line,
                     limits.empty() ? message("describe.no_more_limits") : comma_separated(limits));
    std::vector<Message> needs(subtask.needs.size());
    std::ranges::transform(subtask.needs, needs.begin(),
                           [&](std::size_t need) { return to_message(as_code(spec.subtasks[need].name)); });
    if (!needs.empty()) line = message("describe.needs", line, comma_separated(needs));
    text += "- " + line.in(locale) + "\n";
  }
  return text;
}

}  // namespace judge
