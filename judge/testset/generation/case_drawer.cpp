#include "testset/generation/case_drawer.hpp"

#include <algorithm>
#include <span>

#include "problem/input/measures.hpp"
#include "testset/generation/grid_rules.hpp"
#include "testset/generation/layout.hpp"
#include "testset/generation/parts.hpp"
#include "testset/generation/values.hpp"

namespace judge {
namespace {

// Draws a grid and places its points. All steps take their random numbers from one generator, so changing
// their order in draw() changes every test.
class GridDrawer {
 public:
  GridDrawer(const Recipe& recipe, const GridFormat& format, std::span<const NamedPoint> points, Shape shape,
             Values values, Random& random)
      : recipe_(recipe), format_(format), points_(points), random_(random), shape_(shape) {
    result_.values = std::move(values);
  }

  Case draw() {
    const NamedPoint* last = points_.empty() ? nullptr : &points_.back();
    const bool fixed_goal = last != nullptr && is_fixed(*last) && points_.size() > 1;
    drawn_ = draw_levels(recipe_, format_, shape_,
                         fixed_goal ? locate(*last, result_.values, shape_) : std::nullopt, random_);
    place_points();
    connect_points();
    const std::vector<Point>& ends = places_.size() > 1 ? places_ : drawn_.ends;
    if (recipe_.plug && !ends.empty()) plug(drawn_.levels, ends.front(), ends.back(), *recipe_.plug);
    paint();
    if (format_.distinct) make_distinct(result_.grid, recipe_.palette, format_, random_);
    for (const Marker& marker : format_.markers) {
      if (!marker.is_plain()) place_shaped(marker);
    }
    stamp_points();
    scatter_roles();
    if (format_.row_length) cut_rows(result_, format_, recipe_.parts.row_lengths, random_);
    list_cells(format_, result_, random_);
    if (recipe_.in_order)
      std::ranges::sort(result_.listing, {}, [&](Point cell) { return shape_.index(cell); });
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_fixed(const NamedPoint& point) const {
    return std::ranges::all_of(point.coordinates,
                               [&](const Expression& e) { return e.can_evaluate(result_.values); });
  }

  // Stops looking for an open cell after 200 attempts, because there may be none.
  Point random_place(bool open) {
    const int margin = format_.border ? 1 : 0;
    Point cell;
    for (int tries = 0; tries < 200; ++tries) {
      cell = {random_.between(margin, shape_.rows - 1 - margin),
              random_.between(margin, shape_.cols - 1 - margin), random_.below(shape_.layers)};
      if (!open || recipe_.family->graded || drawn_.levels[cell] == open_level) break;
    }
    return cell;
  }

  // The position of a point that the input gives. `index` counts the fixed points too, so the first free
  // point takes the family's first end only if no fixed point comes before it.
  Point place_for(std::size_t index) {
    const int margin = format_.border ? 1 : 0;
    const Placement placement = recipe_.placement;
    if (placement == Placement::same && !places_.empty()) return places_[0];
    if (placement == Placement::ends && index < drawn_.ends.size()) return drawn_.ends[index];
    if (placement == Placement::corners && index == 0) return {margin, margin, 0};
    if (placement == Placement::corners && index == 1)
      return {shape_.rows - 1 - margin, shape_.cols - 1 - margin, shape_.layers - 1};
    if (placement == Placement::centre && !std::exchange(centre_taken_, true))
      return {shape_.rows / 2, shape_.cols / 2, shape_.layers / 2};
    return random_place(placement != Placement::anywhere);
  }

  void place_points() {
    for (std::size_t index = 0; index < points_.size(); ++index) {
      const NamedPoint& point = points_[index];
      if (!is_fixed(point)) {
        const Point place = place_for(index);
        for (std::size_t axis = 0; axis < point.coordinates.size(); ++axis) {
          const Expression& coordinate = point.coordinates[axis];
          if (coordinate.is_variable())
            result_.values.emplace(coordinate.text(), place.*point_axes[axis] + point.base);
        }
      }
      // The validator reports a point that is outside the grid.
      places_.push_back(locate(point, result_.values, shape_).value_or(Point()));
    }
  }

  void connect_points() {
    const bool keeps_one_piece = recipe_.family->one_piece && !recipe_.invert && recipe_.noise == Decimal();
    if (places_.empty() || (!keeps_one_piece && !recipe_.connect)) return;
    const Point centre = keeps_one_piece ? drawn_.ends[0] : places_[0];
    for (const Point place : places_) {
      if (keeps_one_piece ? drawn_.levels[place] != open_level : place != centre)
        connect(drawn_.levels, place, centre);
    }
  }

  void paint() {
    const std::array<const CellSet*, 2> sets{&recipe_.terrain.open, &recipe_.terrain.blocked};
    const std::array<std::int64_t, 2> sizes{sets[0]->size(), sets[1]->size()};
    result_.grid = Grid<Cell>(shape_);
    std::ranges::transform(drawn_.levels, result_.grid.begin(), [&](Level level) {
      if (level == border_level) return *format_.border;
      if (recipe_.family->graded)
        return recipe_.palette.nth(recipe_.wraps_levels ? static_cast<std::int32_t>(level) : level);
      const auto which = static_cast<std::size_t>(level);
      return sets[which]->nth(sizes[which] == 1 ? 0 : random_.below(sizes[which]));
    });
  }

  // Sets a cell's final value. It gets the level of the border, so that nothing is scattered on it.
  void stamp(Point place, Cell cell) {
    if (format_.distinct) std::ranges::replace(result_.grid, cell, Cell{result_.grid[place]});
    result_.grid[place] = cell;
    drawn_.levels[place] = border_level;
  }

  [[nodiscard]] bool is_shaped(Cell cell) const {
    return std::ranges::any_of(
        format_.markers, [&](const Marker& marker) { return marker.cell == cell && !marker.is_plain(); });
  }

  // The marker's least number, and up to nine more.
  std::int64_t usual_number(const Marker& marker, bool is_present) {
    const std::int64_t low = marker.count.low.evaluate(result_.values);
    return random_.between(
        low, is_present ? low : std::clamp(marker.count.high.evaluate(result_.values), low, low + 9));
  }

  // For a marker with a shape or a place.
  void place_shaped(const Marker& marker) {
    const CellSet plain = plain_cells(format_);
    if (plain.size() > 0) std::ranges::replace(result_.grid, marker.cell, plain.nth(0));
    const auto scattered = recipe_.scatter.find(marker.cell);
    MarkerOrder order{scattered == recipe_.scatter.end()
                          ? usual_number(marker, false)
                          : draw_from(scattered->second, result_.values, random_)};
    std::vector<std::size_t> on_marker;
    for (std::size_t index = 0; index < points_.size(); ++index) {
      const std::optional<CellSet>& allowed = points_[index].cell;
      if (allowed && !allowed->has(marker.cell)) order.avoided.push_back(places_[index]);
      if (!allowed || allowed->size() > 1 || !allowed->has(marker.cell)) continue;
      order.covered.push_back(places_[index]);
      on_marker.push_back(index);
    }
    place_marker(marker, order, result_, drawn_.levels, random_);
    const auto first = std::ranges::find(result_.grid, marker.cell);
    for (const std::size_t index : on_marker) {
      if (result_.grid[places_[index]] == marker.cell || first == result_.grid.end()) continue;
      const Point place = shape_.point(static_cast<std::size_t>(first - result_.grid.begin()));
      move_point(index, place);
    }
  }

  // Changes only those coordinates that are names of their own in the input.
  void move_point(std::size_t index, Point place) {
    const NamedPoint& point = points_[index];
    for (std::size_t axis = 0; axis < point.coordinates.size(); ++axis) {
      const std::string& name = point.coordinates[axis].text();
      if (point.coordinates[axis].is_variable() && !format_.determines(name) &&
          !recipe_.values.contains(name))
        result_.values[name] = place.*point_axes[axis] + point.base;
    }
    places_[index] = locate(point, result_.values, shape_).value_or(Point());
  }

  void stamp_points() {
    for (std::size_t end = 0; end < 2; ++end) {
      const std::optional<Cell> cell = end == 0 ? recipe_.first_end : recipe_.last_end;
      if (!cell || is_shaped(*cell)) continue;
      const Point place = drawn_.ends.empty() ? random_place(true) : drawn_.ends[end];
      if (!is_shaped(result_.grid[place])) stamp(place, *cell);
    }
    for (std::size_t index = 0; index < places_.size(); ++index) {
      const std::optional<CellSet>& allowed = points_[index].cell;
      const Cell now = result_.grid[places_[index]];
      if (allowed) stamp(places_[index], allowed->has(now) ? now : allowed->nth(0));
    }
  }

  // How many more cells of each role to place.
  std::map<Cell, std::int64_t> numbers_to_scatter() {
    std::map<Cell, std::int64_t> numbers;
    for (const auto& [cell, range] : recipe_.scatter) {
      if (is_shaped(cell)) continue;
      const std::int64_t number = draw_from(range, result_.values, random_);
      const bool fixed = range.high.variables().empty();
      numbers[cell] =
          fixed ? std::max(recipe_.scatter_share.of(number), std::min<std::int64_t>(number, 4)) : number;
    }
    for (const Marker& marker : format_.markers) {
      if (numbers.contains(marker.cell) || !marker.is_plain()) continue;
      const std::int64_t present = std::ranges::count(result_.grid, marker.cell);
      numbers[marker.cell] = usual_number(marker, present > 0) - present;
    }
    return numbers;
  }

  // Uses open cells first, then blocked ones. Markers are placed first, so that they always have room.
  void scatter_roles() {
    const std::map<Cell, std::int64_t> numbers = numbers_to_scatter();
    if (numbers.empty()) return;
    std::array<std::vector<std::uint32_t>, 2> vacant;
    for (std::uint32_t index = 0; index < drawn_.levels.size(); ++index) {
      const Level level = drawn_.levels[index];
      if (level != border_level)
        vacant[recipe_.family->graded || level == open_level ? 0 : 1].push_back(index);
    }
    const auto put_down = [&](Cell cell, std::int64_t number) {
      for (std::vector<std::uint32_t>& cells : vacant) {
        for (; number > 0 && !cells.empty(); --number) {
          std::swap(cells[random_.below(cells.size())], cells.back());
          result_.grid[cells.back()] = cell;
          cells.pop_back();
        }
      }
    };
    for (const Marker& marker : format_.markers) {
      if (marker.is_plain()) put_down(marker.cell, numbers.at(marker.cell));
    }
    for (const auto& [cell, number] : numbers) {
      if (std::ranges::count(format_.markers, cell, &Marker::cell) == 0) put_down(cell, number);
    }
  }

  const Recipe& recipe_;
  const GridFormat& format_;
  std::span<const NamedPoint> points_;
  Random& random_;
  Shape shape_;
  FamilyGrid drawn_;
  std::vector<Point> places_;  // of the format's points
  bool centre_taken_ = false;
  Case result_;
};

}  // namespace

Case draw_case(const Recipe& recipe, const InputFormat& format, Random& random) {
  const Shape shape = draw_shape(recipe.size, format.grid, random);
  Values values = draw_values(recipe, format, shape, random);
  Case drawn = GridDrawer(recipe, format.grid, format.points, shape, std::move(values), random).draw();
  draw_parts(recipe.parts, format, drawn, random);
  return drawn;
}

Grid<Cell> draw_grid(const Recipe& recipe, const GridFormat& format, Shape shape, const Values& values,
                     Random& random) {
  return GridDrawer(recipe, format, {}, shape, values, random).draw().grid;
}

void list_cells(const GridFormat& format, Case& test_case, Random& random) {
  if (!format.sparse) return;
  test_case.listing.clear();
  for (std::size_t index = 0; index < test_case.grid.size(); ++index) {
    if (test_case.grid[index] == Listing::listed) test_case.listing.push_back(test_case.grid.point(index));
  }
  random.choose(test_case.listing, test_case.listing.size());
  test_case.values[format.sparse->count] = std::ssize(test_case.listing);
}

}  // namespace judge
