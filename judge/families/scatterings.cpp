// Families that start from randomly blocked cells.
#include <algorithm>
#include <array>

#include "families/drawings.hpp"

namespace judge {
namespace {

using gridjudge::Grid;
using gridjudge::Point;

int king_distance(Point a, Point b) { return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col)); }

Point farthest_corner(const Canvas& canvas, Point from) {
  return {from.row * 2 < canvas.rows - 1 ? canvas.rows - 1 : 0,
          from.col * 2 < canvas.cols - 1 ? canvas.cols - 1 : 0};
}

}  // namespace

FamilyGrid draw_random(const Canvas& canvas, const Parameters& parameters, Random& random) {
  const Decimal density = parameters.share("density");
  return {paint(canvas, [&](int, int) { return random.chance(density); }), {}};
}

// Each round of smoothing gives a cell the level of most of the cells around it.
FamilyGrid draw_caves(const Canvas& canvas, const Parameters& parameters, Random& random) {
  constexpr int settled_after = 20;
  Grid<Level> levels = draw_random(canvas, parameters, random).levels;
  for (int round = std::min(parameters.integer("smoothing"), settled_after); round > 0; --round) {
    levels = paint(canvas, [&](int row, int col) {
      Level blocked = 0;
      for (int near_row = row - 1; near_row <= row + 1; ++near_row) {
        for (int near_col = col - 1; near_col <= col + 1; ++near_col) {
          blocked +=
              levels[{std::clamp(near_row, 0, canvas.rows - 1), std::clamp(near_col, 0, canvas.cols - 1)}];
        }
      }
      return blocked >= 5;
    });
  }
  return {std::move(levels), {}};
}

// Open regions of 1 to `area` cells among blocked cells. No two share a side, but they may touch at a corner.
FamilyGrid draw_islands(const Canvas& canvas, const Parameters& parameters, Random& random) {
  constexpr std::array<Point, 4> sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  constexpr int tries_for_each = 8;
  Grid<int> owner({canvas.rows, canvas.cols}, 0);
  std::vector<Point> seeds;
  const auto is_clear_for = [&](Point cell, int island) {
    const auto foreign = [&](Point side) {
      return owner.contains(cell + side) && owner[cell + side] != 0 && owner[cell + side] != island;
    };
    return owner.contains(cell) && owner[cell] == 0 && std::ranges::none_of(sides, foreign);
  };
  const int wanted = parameters.integer("islands");
  for (int tries = wanted * tries_for_each; tries > 0 && std::ssize(seeds) < wanted; --tries) {
    const int island = static_cast<int>(seeds.size()) + 1;
    std::vector<Point> frontier{random_cell(canvas, random)};
    if (!is_clear_for(frontier[0], island)) continue;
    seeds.push_back(frontier[0]);
    for (int left = random.between(1, parameters.integer("area")); left > 0 && !frontier.empty();) {
      std::swap(frontier[random.below(frontier.size())], frontier.back());
      const Point cell = frontier.back();
      frontier.pop_back();
      if (!is_clear_for(cell, island)) continue;
      owner[cell] = island;
      --left;
      for (const Point side : sides) frontier.push_back(cell + side);
    }
  }
  return {paint(canvas, [&](int row, int col) { return owner[{row, col}] == 0; }),
          {seeds.front(), seeds.back()}};
}

// The first and last columns are open and a wall runs between them, so a solution that wraps around the edge
// gets a wrong answer.
FamilyGrid draw_edges(const Canvas& canvas, const Parameters& parameters, Random& random) {
  Grid<Level> levels = draw_random(canvas, parameters, random).levels;
  const int middle = canvas.cols / 2;
  for (int row = 0; row < canvas.rows; ++row) {
    levels[{row, middle}] = blocked_level;
    levels[{row, 0}] = levels[{row, canvas.cols - 1}] = open_level;
  }
  for (int gap = std::min(parameters.integer("gaps"), canvas.rows); gap > 0; --gap) {
    levels[{random.below(canvas.rows), middle}] = open_level;
  }
  return {std::move(levels), opposite_corners(canvas)};
}

// A square wall encloses the goal.
FamilyGrid draw_pocket(const Canvas& canvas, const Parameters& parameters, Random& random) {
  const Point centre = canvas.goal ? *canvas.goal : random_cell(canvas, random);
  const int radius = parameters.integer("radius");
  const int outer = radius + parameters.integer("thickness");
  const Decimal density = parameters.share("density");
  const auto blocked = [&](int row, int col) {
    const int distance = king_distance({row, col}, centre);
    return distance >= radius && (distance < outer || random.chance(density));
  };
  return {paint(canvas, blocked), {farthest_corner(canvas, centre), centre}};
}

// An L-shaped wall opens towards the start and the goal is right behind it, so going straight towards the
// goal leads to a dead end.
FamilyGrid draw_trap(const Canvas& canvas, const Parameters& parameters, Random& random) {
  const Point goal = canvas.goal.value_or(Point{canvas.rows - 1, canvas.cols - 1});
  const Point start = farthest_corner(canvas, goal);
  Grid<Level> levels = draw_random(canvas, parameters, random).levels;
  const Point towards{goal.row > start.row ? 1 : -1, goal.col > start.col ? 1 : -1};
  const Point corner = goal - towards;
  const auto block = [&](Point cell) {
    if (levels.contains(cell)) levels[cell] = blocked_level;
  };
  // Each arm stops two cells short of the start's edge, which leaves a way round.
  for (int back = 0; back < std::abs(corner.row - start.row) - 1; ++back)
    block({corner.row - back * towards.row, corner.col});
  for (int back = 0; back < std::abs(corner.col - start.col) - 1; ++back)
    block({corner.row, corner.col - back * towards.col});
  return {std::move(levels), {start, goal}};
}

}  // namespace judge
