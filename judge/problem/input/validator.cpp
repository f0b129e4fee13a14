#include "problem/input/validator.hpp"

#include <algorithm>
#include <numeric>

#include "base/text/text.hpp"
#include "problem/input/measures.hpp"
#include "problem/input/parts/items.hpp"
#include "problem/input/parts/markers.hpp"

namespace judge {
namespace {

std::optional<Violation> check_point(const NamedPoint& point, const InputFormat& format,
                                     const Case& test_case) {
  const Shape shape = test_case.grid.shape();
  for (std::size_t axis = 0; axis < point.coordinates.size(); ++axis) {
    const Expression& coordinate = point.coordinates[axis];
    const Interval inside{point.base, shape.*shape_axes[axis] - 1 + point.base};
    const std::int64_t value = coordinate.evaluate(test_case.values);
    if (inside.has(value)) continue;
    return Violation{message("input.point_outside", point.name, coordinate.text(), value, to_text(inside)),
                     coordinate.text(),
                     {}};
  }
  const Point place = *locate(point, test_case.values, shape);
  if (!point.cell || point.cell->has(test_case.grid[place])) return std::nullopt;
  return Violation{
      on_wrong_cell(to_message(point.name), *point.cell, test_case.grid[place], format.grid.alphabet), "",
      place};
}

std::optional<Violation> check_border(const GridFormat& format, const Grid<Cell>& grid) {
  for (std::size_t index = 0; format.border && index < grid.size(); ++index) {
    if (grid[index] == *format.border || !format.on_border(grid.shape(), grid.point(index))) continue;
    return Violation{message("input.border", format.alphabet.text_of(*format.border)), "", grid.point(index)};
  }
  return std::nullopt;
}

std::optional<Violation> check_distinct_cells(const Grid<Cell>& grid) {
  std::vector<std::size_t> order(grid.size());
  std::iota(order.begin(), order.end(), 0);
  const auto cell_at = [&](std::size_t index) { return grid[index]; };
  std::ranges::stable_sort(order, {}, cell_at);
  const auto first = std::ranges::adjacent_find(order, {}, cell_at);
  if (first == order.end()) return std::nullopt;
  return Violation{message("input.repeated_cell", grid[*first]), "", grid.point(first[1])};
}

std::optional<Violation> check_row_lengths(const GridFormat& format, const Case& test_case) {
  for (int row = 0; format.row_length && row < test_case.grid.rows(); ++row) {
    const int length = test_case.row_lengths.at(static_cast<std::size_t>(row));
    const Interval allowed = format.lengths_of_row(row, test_case.values);
    if (!allowed.has(length))
      return Violation{message("input.row_length_range", row + 1, length, to_text(allowed)), "",
                       Point{row, 0}};
  }
  return std::nullopt;
}

std::optional<Violation> check_grid(const GridFormat& format, const Grid<Cell>& grid, const Values& values) {
  if (auto violation = check_border(format, grid)) return violation;
  for (const Marker& marker : format.markers) {
    if (auto violation = check_marker(marker, format.alphabet, grid, values)) return violation;
  }
  return format.distinct ? check_distinct_cells(grid) : std::nullopt;
}

std::optional<Violation> check_other_grid(const InputFormat& format, std::size_t index,
                                          const Case& test_case) {
  const OtherGrid& other = format.other_grids[index];
  const std::vector<Grid<Cell>>& copies = test_case.other_grids.at(index);
  const Interval count = other.count.value_or(Side()).allowed(test_case.values);
  if (!count.has(std::ssize(copies)))
    return Violation{message("input.part_count", other.format.name, copies.size(), to_text(count))};
  for (std::size_t copy = 0; copy < copies.size(); ++copy) {
    for (std::size_t axis = 0; axis < axis_names.size(); ++axis) {
      const Interval allowed = other.format.sides[axis].allowed(test_case.values);
      const int length = copies[copy].shape().*shape_axes[axis];
      if (!allowed.has(length))
        return Violation{message("input.grid_side", other.format.name, length, to_text(allowed))};
    }
    if (auto violation = check_grid(other.format, copies[copy], test_case.values)) {
      violation->part = Part{Part::Kind::other_grid, index};
      violation->index = copy;
      return violation;
    }
  }
  return std::nullopt;
}

}  // namespace

Message wording_of(const Requirement& requirement) {
  return requirement.wording.texts.empty() ? to_message(requirement.condition.text())
                                           : to_message(requirement.wording);
}

Message on_wrong_cell(const Message& what, const CellSet& allowed, Cell found, const Alphabet& alphabet) {
  std::vector<Message> names;
  for (const Interval part : allowed.parts) {
    const std::string first = alphabet.role_of(static_cast<Cell>(part.low));
    names.push_back(
        to_message(part.size() == 1 ? first : first + ".." + alphabet.role_of(static_cast<Cell>(part.high))));
  }
  return message("input.point_cell", what, comma_separated(names), alphabet.role_of(found));
}

std::optional<Violation> check_variable(const Variable& variable, const Values& values) {
  const Interval allowed{variable.range.low.evaluate(values), variable.range.high.evaluate(values)};
  const std::int64_t value = values.at(variable.name);
  if (allowed.has(value)) return std::nullopt;
  return Violation{message("input.out_of_range", variable.name, value, to_text(allowed)), variable.name, {}};
}

std::optional<Violation> check_case(const InputFormat& format, const Case& test_case) {
  for (const Variable& variable : format.variables) {
    if (auto violation = check_variable(variable, test_case.values)) return violation;
  }
  if (auto violation = check_row_lengths(format.grid, test_case)) return violation;
  if (auto violation = check_grid(format.grid, test_case.grid, test_case.values)) return violation;
  for (std::size_t index = 0; index < format.other_grids.size(); ++index) {
    if (auto violation = check_other_grid(format, index, test_case)) return violation;
  }
  for (const NamedPoint& point : format.points) {
    if (auto violation = check_point(point, format, test_case)) return violation;
  }
  for (std::size_t index = 0; index < format.lists.size(); ++index) {
    const ItemRules rules(format, index, test_case.values);
    if (auto violation = rules.check(test_case.lists.at(index), test_case.grid)) return violation;
  }
  for (const Requirement& requirement : format.requirements) {
    if (holds(requirement.condition, format, test_case)) continue;
    return Violation{message("input.requirement", wording_of(requirement)), "", {}};
  }
  return std::nullopt;
}

InputSize size_of(const Case& test_case) {
  InputSize size{std::ssize(test_case.grid), 0};
  for (const std::vector<Grid<Cell>>& copies : test_case.other_grids) {
    for (const Grid<Cell>& copy : copies) size.cells += std::ssize(copy);
  }
  for (const Items& items : test_case.lists) size.items += std::ssize(items);
  return size;
}

std::optional<Message> add_size(const CaseFormat& format, const Case& test_case, InputSize& total) {
  const InputSize size = size_of(test_case);
  total.cells += size.cells;
  total.items += size.items;
  if (total.cells > format.most_cells) return message("input.total_cells", total.cells, format.most_cells);
  if (total.items > format.most_items) return message("input.total_items", total.items, format.most_items);
  return std::nullopt;
}

}  // namespace judge
