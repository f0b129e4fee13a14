#include "testset/generation/layout.hpp"

#include <algorithm>

#include <gridjudge/cheapest_path.hpp>
#include <gridjudge/shortest_path.hpp>

namespace judge {
namespace {

// A family's grid is transposed, then flipped, then placed inside the border.
class Orientation {
 public:
  Orientation(const Recipe& recipe, Shape shape, int margin)
      : recipe_(recipe), margin_(margin), rows_(shape.rows - 2 * margin), cols_(shape.cols - 2 * margin) {}

  [[nodiscard]] Canvas canvas(std::optional<Point> goal) const {
    Canvas canvas{rows_, cols_, recipe_.family->graded ? recipe_.palette.size() : 2, {}};
    if (goal)
      canvas.goal = flipped(
          {std::clamp(goal->row - margin_, 0, rows_ - 1), std::clamp(goal->col - margin_, 0, cols_ - 1)});
    if (recipe_.transpose) std::swap(canvas.rows, canvas.cols);
    if (recipe_.transpose && goal) std::swap(canvas.goal->row, canvas.goal->col);
    return canvas;
  }

  [[nodiscard]] Point on_grid(Point position, int layer) const {
    if (recipe_.transpose) std::swap(position.row, position.col);
    return flipped(position) + Point{margin_, margin_, layer};
  }

 private:
  [[nodiscard]] Point flipped(Point cell) const {
    return {recipe_.flip_rows ? rows_ - 1 - cell.row : cell.row,
            recipe_.flip_cols ? cols_ - 1 - cell.col : cell.col};
  }

  const Recipe& recipe_;
  int margin_;
  int rows_;
  int cols_;
};

// The floor between two copies of a corridor, with one hole where the corridor ends.
Grid<Level> floor_with_hole(Shape shape, Point hole) {
  Grid<Level> floor(shape, blocked_level);
  floor[hole] = open_level;
  return floor;
}

}  // namespace

FamilyGrid draw_levels(const Recipe& recipe, const GridFormat& format, Shape shape, std::optional<Point> goal,
                       Random& random) {
  const Orientation orientation(recipe, shape, format.border ? 1 : 0);
  const Canvas canvas = orientation.canvas(goal);
  FamilyGrid whole{Grid<Level>(shape, border_level), {}};
  const auto put_layer = [&](const Grid<Level>& levels, int layer) {
    for (int row = 0; row < canvas.rows; ++row) {
      for (int col = 0; col < canvas.cols; ++col) {
        Level level = levels[{row, col}];
        if (recipe.noise.millionths > 0 && random.chance(recipe.noise)) {
          level = canvas.levels == 2 ? 1 - level : random.below(canvas.levels);
        }
        whole.levels[orientation.on_grid({row, col}, layer)] =
            recipe.invert ? canvas.levels - 1 - level : level;
      }
    }
  };

  // A corridor continues through the layers as one corridor. Any other family is drawn again for each layer.
  FamilyGrid drawn = recipe.family->draw(canvas, recipe.parameters, random);
  if (!drawn.ends.empty()) whole.ends.push_back(orientation.on_grid(drawn.ends[0], 0));
  put_layer(drawn.levels, 0);
  for (int layer = 1; layer < shape.layers; ++layer) {
    if (!recipe.family->one_piece) drawn = recipe.family->draw(canvas, recipe.parameters, random);
    if (recipe.family->one_piece && layer % 2 == 0) std::swap(drawn.ends[0], drawn.ends[1]);
    const bool floor = recipe.family->one_piece && layer % 2 == 1;
    put_layer(floor ? floor_with_hole(drawn.levels.shape(), drawn.ends[1]) : drawn.levels, layer);
  }
  if (!drawn.ends.empty()) whole.ends.push_back(orientation.on_grid(drawn.ends[1], shape.layers - 1));
  return whole;
}

void connect(Grid<Level>& levels, Point from, Point to) {
  const auto route = gridjudge::zero_one_route(
      levels, from, to, gridjudge::Moves::six(), [](Level level) { return level != border_level; },
      [](Level level) { return level != open_level; });
  if (!route) return;  // a point on the border
  for (const Point cell : route->route) {
    if (levels[cell] != border_level) levels[cell] = open_level;
  }
}

void plug(Grid<Level>& levels, Point from, Point to, Decimal share) {
  const auto route = gridjudge::shortest_route(levels, from, to, gridjudge::Moves::six(),
                                               [](Level level) { return level == open_level; });
  if (!route || route->size() < 3) return;
  const std::int64_t moves = std::ssize(*route) - 1;
  levels[(*route)[static_cast<std::size_t>(std::clamp<std::int64_t>(share.of(moves), 1, moves - 1))]] =
      blocked_level;
}

}  // namespace judge
