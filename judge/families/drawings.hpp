// The drawing function of each family. family.cpp lists their parameters, and docs/tests.md shows them.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

#include "families/family.hpp"

namespace judge {

using Drawing = FamilyGrid(const Canvas& canvas, const Parameters& parameters, Random& random);

// corridors.cpp
Drawing draw_maze, draw_serpentine, draw_spiral, draw_staircase, draw_comb, draw_fractal;
// patterns.cpp
Drawing draw_fill, draw_barriers, draw_checkerboard, draw_diagonal, draw_rooms, draw_rings;
// scatterings.cpp
Drawing draw_random, draw_caves, draw_islands, draw_edges, draw_pocket, draw_trap;
// weights.cpp
Drawing draw_weights;
// slope.cpp
Drawing draw_slope;

// The cells of a clockwise spiral from the top left corner inwards, whose laps are `pitch` cells apart.
std::vector<gridjudge::Point> spiral_walk(const Canvas& canvas, int pitch);

// Rises from 0 to `half` and falls again, repeatedly.
inline std::int64_t zigzag(std::int64_t position, std::int64_t half) {
  return half - std::abs(position % (2 * half) - half);
}

// A grid whose cells are level_at(row, col), called in row-major order.
template <class LevelAt>
gridjudge::Grid<Level> paint(const Canvas& canvas, const LevelAt& level_at) {
  gridjudge::Grid<Level> levels({canvas.rows, canvas.cols});
  auto cell = levels.begin();
  for (int row = 0; row < canvas.rows; ++row) {
    for (int col = 0; col < canvas.cols; ++col) *cell++ = static_cast<Level>(level_at(row, col));
  }
  return levels;
}

inline std::vector<gridjudge::Point> opposite_corners(const Canvas& canvas) {
  return {{0, 0}, {canvas.rows - 1, canvas.cols - 1}};
}

inline gridjudge::Point random_cell(const Canvas& canvas, Random& random) {
  return {random.below(canvas.rows), random.below(canvas.cols)};  // braces fix the order
}

}  // namespace judge
