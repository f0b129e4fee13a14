// Families whose open cells are one long or branching corridor.
#include <algorithm>
#include <array>

#include "families/drawings.hpp"

namespace judge {
namespace {

using gridjudge::Grid;
using gridjudge::Point;

constexpr std::array<Point, 4> clockwise{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

}  // namespace

// A depth-first walk over the cells with two even coordinates, which gives long, winding passages.
FamilyGrid draw_maze(const Canvas& canvas, const Parameters& parameters, Random& random) {
  Grid<Level> levels({canvas.rows, canvas.cols}, blocked_level);
  std::vector<Point> trail{{0, 0}};
  levels[trail[0]] = open_level;
  Point deepest;
  for (std::size_t greatest_depth = 0; !trail.empty();) {
    const Point here = trail.back();
    if (trail.size() > greatest_depth) {
      greatest_depth = trail.size();
      deepest = here;
    }
    std::array<Point, 4> ways;
    std::size_t way_count = 0;
    for (const Point step : clockwise) {
      const Point beyond = here + step + step;
      if (levels.contains(beyond) && levels[beyond] == blocked_level) ways[way_count++] = step;
    }
    if (way_count == 0) {
      trail.pop_back();
      continue;
    }
    const Point step = ways[random.below(way_count)];
    levels[here + step] = levels[here + step + step] = open_level;
    trail.push_back(here + step + step);
  }

  const Decimal loops = parameters.share("loops");
  for (int row = 0; row < canvas.rows && loops.millionths > 0; ++row) {
    for (int col = 1 - row % 2; col < canvas.cols; col += 2) {
      if (random.chance(loops)) levels[{row, col}] = open_level;
    }
  }
  return {std::move(levels), {{0, 0}, deepest}};
}

// Left to right, then right to left, and so on down.
FamilyGrid draw_serpentine(const Canvas& canvas, const Parameters& parameters, Random& /*random*/) {
  const int width = parameters.integer("width");
  const int period = width + parameters.integer("thickness");
  const int last_lap = (canvas.rows - 1) / period;
  const auto far_col = [&](int lap) { return lap % 2 == 0 ? canvas.cols - 1 : 0; };
  const auto blocked = [&](int row, int col) {
    return row % period >= width && std::abs(col - far_col(row / period)) >= width;
  };
  return {paint(canvas, blocked), {{0, 0}, {canvas.rows - 1, far_col(last_lap)}}};
}

std::vector<Point> spiral_walk(const Canvas& canvas, int pitch) {
  Point here;
  std::vector<Point> walk{here};
  // How far the walk may go in each direction. Each limit moves inward once the walk has run along it.
  std::array<int, 4> limits{canvas.cols - 1, canvas.rows - 1, 0, 0};
  for (std::size_t turn = 0;; ++turn) {
    const std::size_t heading = turn % 4;
    const int sign = heading < 2 ? 1 : -1;
    const int length = sign * (limits[heading] - (heading % 2 == 0 ? here.col : here.row));
    for (int step = 0; step < length; ++step) {
      here = here + clockwise[heading];
      walk.push_back(here);
    }
    // A shorter leg would bring the next one too close to the one before.
    if (turn > 0 && length < pitch) break;
    const std::size_t along = (heading + 3) % 4;
    limits[along] += along < 2 ? -pitch : pitch;
  }
  return walk;
}

FamilyGrid draw_spiral(const Canvas& canvas, const Parameters& parameters, Random& /*random*/) {
  const std::vector<Point> walk = spiral_walk(canvas, parameters.integer("thickness") + 1);
  Grid<Level> levels({canvas.rows, canvas.cols}, blocked_level);
  for (const Point cell : walk) levels[cell] = open_level;
  return {std::move(levels), {walk.front(), walk.back()}};
}

// Back and forth along the diagonals. With thin walls it covers two thirds of the grid, while a serpentine
// covers half.
FamilyGrid draw_staircase(const Canvas& canvas, const Parameters& parameters, Random& /*random*/) {
  const int period = 2 + parameters.integer("thickness");
  const auto blocked = [&](int row, int col) {
    const int diagonal = row + col;
    const bool gap =
        diagonal / period % 2 == 0 ? row == 0 || col == canvas.cols - 1 : col == 0 || row == canvas.rows - 1;
    return diagonal % period >= 2 && !gap;
  };
  return {paint(canvas, blocked), opposite_corners(canvas)};
}

// An H-tree with a small room at each leaf. A search from any one room reaches half of all the rooms at about
// the same time, so its frontier grows with the area rather than with the sides.
FamilyGrid draw_fractal(const Canvas& canvas, const Parameters& /*parameters*/, Random& /*random*/) {
  struct Part {
    Point corner;
    Point size;
    [[nodiscard]] Point centre() const { return corner + Point{(size.row - 1) / 2, (size.col - 1) / 2}; }
  };
  FamilyGrid drawn{Grid<Level>({canvas.rows, canvas.cols}, blocked_level), {}};
  const auto open_between = [&](Point first, Point last) {
    for (int row = first.row; row <= last.row; ++row) {
      for (int col = first.col; col <= last.col; ++col) drawn.levels[{row, col}] = open_level;
    }
  };
  for (std::vector<Part> parts{{{}, {canvas.rows, canvas.cols}}}; !parts.empty();) {
    const Part part = parts.back();
    parts.pop_back();
    const auto axis = part.size.col >= part.size.row ? &Point::col : &Point::row;
    if (part.size.*axis < 7) {
      open_between(part.corner + Point{1, 1}, part.corner + part.size - Point{2, 2});
      drawn.levels[part.centre()] = open_level;
      drawn.ends = {drawn.ends.empty() ? part.centre() : drawn.ends[0], part.centre()};
      continue;
    }
    Part near = part;
    near.size.*axis = (part.size.*axis - 1) / 2;
    Part far = near;
    far.corner.*axis += near.size.*axis + 1;
    open_between(near.centre(), far.centre());
    parts.insert(parts.end(), {far, near});
  }
  return drawn;
}

// An open top row, with open columns going down from it. A search's frontier holds one cell of every column.
FamilyGrid draw_comb(const Canvas& canvas, const Parameters& parameters, Random& /*random*/) {
  const int period = parameters.integer("thickness") + 1;
  return {paint(canvas, [&](int row, int col) { return row > 0 && col % period != 0; }),
          {{0, 0}, {canvas.rows - 1, (canvas.cols - 1) / period * period}}};
}

}  // namespace judge
