#include <cstddef>
#include <stdexcept>
#include <vector>

#include <gridjudge/quadtree.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

// Works from single cells upwards: four uniform quarters with the same value are joined into one square.
std::vector<QuadtreeNode> joined(const Grid<int>& grid, Point first, int side) {
  std::vector<QuadtreeNode> nodes{{first, first + Point{side - 1, side - 1}, true}};
  if (side == 1) return nodes;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point corner = first + Point{quarter / 2 * side / 2, quarter % 2 * side / 2};
    const std::vector<QuadtreeNode> part = joined(grid, corner, side / 2);
    if (part.size() > 1 || grid[corner] != grid[first]) nodes.front().uniform = false;
    nodes.insert(nodes.end(), part.begin(), part.end());
  }
  if (nodes.front().uniform) nodes.resize(1);
  return nodes;
}

TEST(Quadtree, AgreesWithJoiningEqualQuarters) {
  for_random_cases([](const Case& given, RandomSource& random) {
    // Blocks of equal cells and a few changed cells give uniform squares of every size.
    const int side = 1 << random.between(0, 3);
    const int block = random.between(1, side);
    Grid<int> grid({side, side});
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      const Point at = grid.point(cell);
      grid[cell] = given.grid[Point{at.row / block % given.grid.rows(), at.col / block % given.grid.cols()}];
    }
    for (int left = random.between(0, 2); left > 0; --left) grid[random.point(grid.shape())] = rock;
    EXPECT_EQ(quadtree(grid), joined(grid, {0, 0}, side));
  });
}

TEST(Quadtree, ListsTheQuartersRowByRow) {
  const std::vector<QuadtreeNode> expected{{{0, 0}, {1, 1}, false},
                                           {{0, 0}, {0, 0}, true},
                                           {{0, 1}, {0, 1}, true},
                                           {{1, 0}, {1, 0}, true},
                                           {{1, 1}, {1, 1}, true}};
  EXPECT_EQ(quadtree(Grid<bool>::from_cells({2, 2}, {true, true, true, false})), expected);
}

TEST(Quadtree, RefusesOtherShapes) {
  for (const Shape shape : {Shape{0, 0}, Shape{2, 4}, Shape{6, 6}, Shape{2, 2, 2}}) {
    EXPECT_THROW(quadtree(Grid<int>(shape)), std::invalid_argument);
  }
}

}  // namespace
}  // namespace gridjudge::testing
