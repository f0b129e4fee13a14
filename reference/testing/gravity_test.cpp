#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

#include <gridjudge/gravity.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

// Gives each value that can fall a number of its own, so that a change in their order is seen.
Grid<int> numbered(Grid<int> grid) {
  int next = 0;
  for (int& cell : grid) {
    if (cell > 0) cell = ++next;
  }
  return grid;
}

template <class IsFixed>
Grid<int> after_single_steps(Grid<int> grid, Point direction, const IsFixed& is_fixed) {
  for (Grid<int> before; before != grid;) {
    before = grid;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      const Point to = grid.point(cell) + direction;
      if (!is_fixed(grid[cell]) && grid.contains(to) && grid[to] == 0) std::swap(grid[cell], grid[to]);
    }
  }
  return grid;
}

TEST(Fall, AgreesWithMovingOneStepAtATime) {
  const Moves directions = Moves::six();
  const auto is_fixed = [](int cell) { return cell < 0; };
  for_random_cases([&](const Case& given, RandomSource& random) {
    const Point direction = directions.offsets()[static_cast<std::size_t>(random.between(0, 5))];
    const Grid<int> before = numbered(given.grid);
    Grid<int> grid = before;
    const std::size_t moved = fall(grid, direction, 0, is_fixed);
    EXPECT_EQ(grid, after_single_steps(before, direction, is_fixed));
    std::size_t displaced = 0;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      if (before[cell] != 0 && grid[cell] != before[cell]) ++displaced;
    }
    EXPECT_EQ(moved, displaced);

    grid = before;
    fall(grid, direction, 0);
    EXPECT_EQ(grid, after_single_steps(before, direction, [](int) { return false; }));
  });
}

TEST(Fall, MovesValuesOfAnyType) {
  auto words = Grid<std::string>::from_cells({3, 1}, {"a", "b", "-"});
  EXPECT_EQ(fall(words, {1, 0}, "-"), 2U);
  EXPECT_EQ(words, Grid<std::string>::from_cells({3, 1}, {"-", "a", "b"}));
  auto flags = Grid<bool>::from_cells({1, 3}, {false, false, true});
  EXPECT_EQ(fall(flags, {0, -1}, false), 1U);
  EXPECT_EQ(flags, Grid<bool>::from_cells({1, 3}, {true, false, false}));
}

TEST(Fall, RefusesOtherDirections) {
  Grid<int> grid({2, 2});
  for (const Point direction : {Point{}, Point{1, 1}, Point{2, -1}, Point{0, 2}, Point{1, -1, 1}}) {
    EXPECT_THROW(fall(grid, direction, 0), std::invalid_argument);
  }
}

}  // namespace
}  // namespace gridjudge::testing
