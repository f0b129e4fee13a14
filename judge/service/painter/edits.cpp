#include "service/painter/edits.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "problem/input/measures.hpp"
#include "service/painter/brush.hpp"
#include "service/painter/case_json.hpp"
#include "service/painter/unique_cells.hpp"
#include "testset/plan/size.hpp"

namespace judge {
namespace {

Point nearest_cell(Point cell, Shape shape) {
  for (std::size_t axis = 0; axis < point_axes.size(); ++axis)
    cell.*point_axes[axis] = std::min(cell.*point_axes[axis], shape.*shape_axes[axis] - 1);
  return cell;
}

class CaseEdit {
 public:
  CaseEdit(Painter& painter, const Fields& edit, Case& test_case)
      : painter_(painter), format_(painter.format()), edit_(edit), case_(test_case) {}

  void apply() {
    using Action = std::pair<std::string_view, void (CaseEdit::*)()>;
    static constexpr std::array<Action, 12> actions{{{"paint", &CaseEdit::paint},
                                                     {"clear", &CaseEdit::clear},
                                                     {"resize", &CaseEdit::resize},
                                                     {"end_row", &CaseEdit::end_row},
                                                     {"set_variable", &CaseEdit::set_variable},
                                                     {"move_point", &CaseEdit::move_point},
                                                     {"add_copy", &CaseEdit::add_copy},
                                                     {"remove_copy", &CaseEdit::remove_copy},
                                                     {"add_item", &CaseEdit::add_item},
                                                     {"remove_item", &CaseEdit::remove_item},
                                                     {"change_item", &CaseEdit::change_item},
                                                     {"raise_item", &CaseEdit::raise_item}}};
    (this->*actions.at(index_named("action", actions, &Action::first)).second)();
    painter_.settle(case_);
  }

 private:
  // The index of the entry whose name is in this field of the edit.
  template <class Entries, class NameOf>
  [[nodiscard]] std::size_t index_named(std::string_view field, const Entries& entries,
                                        NameOf name_of) const {
    const std::string name = edit_.line(field);
    const auto found = std::ranges::find(entries, name, name_of);
    if (found == entries.end()) throw BadInput(message("painting.unknown", field, abbreviated(name)));
    return static_cast<std::size_t>(found - entries.begin());
  }

  [[nodiscard]] std::size_t index_below(std::size_t count) const {
    return static_cast<std::size_t>(edit_.integer("index", 0, static_cast<std::int64_t>(count) - 1));
  }

  [[nodiscard]] std::size_t other_grid() const {
    return index_named("grid", format_.other_grids, [](const OtherGrid& other) { return other.format.name; });
  }
  [[nodiscard]] Part part() const {
    return edit_.has("grid") ? Part{Part::Kind::other_grid, other_grid()} : Part{Part::Kind::main_grid};
  }
  [[nodiscard]] Grid<Cell>& grid() const {
    if (!edit_.has("grid")) return case_.grid;
    std::vector<Grid<Cell>>& copies = case_.other_grids[other_grid()];
    return copies[index_below(copies.size())];
  }
  [[nodiscard]] std::size_t list() const { return index_named("list", format_.lists, &ListFormat::name); }

  [[nodiscard]] std::optional<Rectangle> place(const ListFormat& described) const {
    if (!described.place || !edit_.has("first")) return std::nullopt;
    const Point first = read_painted_point(edit_.object("first"), case_.grid.shape());
    const bool has_last = described.place->is_rectangle && edit_.has("last");
    Rectangle corners{first, has_last ? read_painted_point(edit_.object("last"), case_.grid.shape()) : first};
    for (int Point::* axis : point_axes) {
      if (corners.first.*axis > corners.last.*axis) std::swap(corners.first.*axis, corners.last.*axis);
    }
    return corners;
  }

  // Parts that share the count follow when the case is settled.
  void set_count(const Side& count, std::size_t size) {
    if (!painter_.is_adjustable(count)) throw BadInput(message("painting.fixed_count"));
    if (!count.variable.empty()) case_.values[count.variable] = static_cast<std::int64_t>(size);
  }

  void paint() {
    const GridFormat& described = painter_.grid_format(part());
    Grid<Cell>& painted = grid();
    std::vector<Point> stroke;
    for (const Fields& member : members_of(edit_, "cells", most_painted_cells))
      stroke.push_back(
          painted.point(static_cast<std::size_t>(member.integer("cells", 0, std::ssize(painted) - 1))));
    if (stroke.empty()) return;
    const Interval kinds = described.alphabet.all().parts[0];
    const auto brush = static_cast<Cell>(edit_.integer("value", kinds.low, kinds.high));
    paint_stroke(painted, described, case_.values, unique_cells(format_, described, case_.values), stroke,
                 brush, painter_.plain(part()));
    if (!described.row_length) return;
    for (const Point cell : stroke) {
      int& length = case_.row_lengths[static_cast<std::size_t>(cell.row)];
      length = std::max(length, cell.col + 1);
    }
  }

  void clear() {
    grid() = painter_.resized(part(), {}, grid().shape());
    for (std::size_t index = 0; !edit_.has("grid") && index < format_.lists.size(); ++index) {
      const ListFormat& described = format_.lists[index];
      if (!described.place || !painter_.is_adjustable(described.count)) continue;
      case_.lists[index].resize(0);
      set_count(described.count, 0);
    }
  }

  void resize() {
    const GridFormat& described = painter_.grid_format(part());
    Fields sides = edit_;
    for (std::size_t given = 0; given < side_names.size(); ++given) {
      for (std::size_t axis = 0; edit_.has(side_names[given]) && axis < side_names.size(); ++axis) {
        if (leading_axis(axis, described) == leading_axis(given, described))
          sides.values.emplace(side_names[axis], edit_.values.at(side_names[given]));
      }
    }
    const Shape shape = read_painted_shape(sides, described, grid().shape());
    const Case before = case_;
    grid() = painter_.resized(part(), grid(), shape);
    if (edit_.has("grid")) return;
    for (const auto& [name, value] : values_of(shape, format_.grid)) case_.values[name] = value;
    for (const NamedPoint& point : format_.points) {
      if (const auto at = locate(point, before.values, before.grid.shape()))
        painter_.editor().put_point(case_, point, nearest_cell(*at, shape));
    }
    for (std::size_t index = 0; index < format_.lists.size(); ++index) keep_places(before, index);
  }

  // After the main grid was resized, each item is on the cells where it was, or on the nearest ones.
  void keep_places(const Case& before, std::size_t index) {
    const ListFormat& described = format_.lists[index];
    const ItemRules old_rules(format_, index, before.values);
    const ItemRules rules(format_, index, case_.values);
    const Shape shape = case_.grid.shape();
    for (std::size_t number = 0; number < case_.lists[index].size(); ++number) {
      const std::span<std::int64_t> item = case_.lists[index][number];
      if (const auto at = place_in_grid(described, old_rules, item, before.grid))
        rules.move(item, {nearest_cell(at->first, shape), nearest_cell(at->last, shape)});
      clamp_fields(described, rules, item);
    }
  }

  void end_row() {
    if (!format_.grid.row_length) return;
    const Point last = read_painted_point(edit_.object("last"), case_.grid.shape());
    case_.row_lengths[static_cast<std::size_t>(last.row)] = last.col + 1;
  }

  void set_variable() {
    const std::vector<const Variable*> settable = painter_.settable_variables();
    const Variable& variable = *settable[index_named("name", settable, &Variable::name)];
    case_.values[variable.name] = edit_.integer("value", variable.widest.low, variable.widest.high);
  }

  void move_point() {
    const NamedPoint& point = format_.points[index_named("name", format_.points, &NamedPoint::name)];
    painter_.editor().put_point(case_, point, read_painted_point(edit_.object("first"), case_.grid.shape()));
  }

  void add_copy() {
    const std::size_t index = other_grid();
    set_count(format_.other_grids[index].count.value_or(Side()), case_.other_grids[index].size() + 1);
  }

  void remove_copy() {
    const std::size_t index = other_grid();
    std::vector<Grid<Cell>>& copies = case_.other_grids[index];
    copies.erase(copies.begin() + static_cast<std::ptrdiff_t>(index_below(copies.size())));
    set_count(format_.other_grids[index].count.value_or(Side()), copies.size());
  }

  void add_item() {
    const std::size_t index = list();
    set_count(format_.lists[index].count, case_.lists[index].size() + 1);
    painter_.add_item(case_, index, place(format_.lists[index]));
  }

  void remove_item() {
    const std::size_t index = list();
    Items& items = case_.lists[index];
    for (std::size_t number = index_below(items.size()); number + 1 < items.size(); ++number)
      std::ranges::copy(items[number + 1], items[number].begin());
    items.resize(items.size() - 1);
    set_count(format_.lists[index].count, items.size());
  }

  void change_item() {
    const std::size_t index = list();
    const ListFormat& described = format_.lists[index];
    const std::span<std::int64_t> item = case_.lists[index][index_below(case_.lists[index].size())];
    if (const auto wanted = place(described)) {
      const ItemRules rules(format_, index, case_.values);
      rules.move(item, *wanted);
      clamp_fields(described, rules, item);
    }
    const Fields values = edit_.object("values");
    for (std::size_t field = 0; field < item.size(); ++field) {
      const Variable& variable = described.fields[field];
      if (values.has(variable.name))
        item[field] = values.integer(variable.name, variable.widest.low, variable.widest.high);
    }
  }

  // Swaps the item with the one before it. A rising field stays where it is.
  void raise_item() {
    const std::size_t index = list();
    Items& items = case_.lists[index];
    const std::size_t number = index_below(items.size());
    for (std::size_t field = 0; number > 0 && field < items.field_count(); ++field) {
      if (field != format_.lists[index].rising) std::swap(items[number][field], items[number - 1][field]);
    }
  }

  Painter& painter_;
  const InputFormat& format_;
  const Fields& edit_;
  Case& case_;
};

}  // namespace

void apply_edit(Painter& painter, const Fields& edit, Case& test_case) {
  CaseEdit(painter, edit, test_case).apply();
}

}  // namespace judge
