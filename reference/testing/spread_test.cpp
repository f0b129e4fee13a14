#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include <gridjudge/spread.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

TEST(Spread, AgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const Grid<int>& grid = given.grid;
    const auto is_source = [value = random.between(rock, 2)](int cell) { return cell == value; };
    std::vector<std::size_t> sources;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      if (is_source(grid[cell])) sources.push_back(cell);
    }
    const Grid<int> expected = least_by_cell(grid.shape(), relax(grid.size(), edges(given), sources));
    std::size_t unreached = 0;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      if (is_open(grid[cell]) && expected[cell] < 0) ++unreached;
    }

    const Spread found = spread(grid, is_source, given.moves, is_open);
    EXPECT_EQ(found.step, expected);
    EXPECT_EQ(found.last_step, std::max(0, std::ranges::max(expected)));
    EXPECT_EQ(found.unreached, unreached);
  });
}

// Tiny grids never make the queue grow or slide.
TEST(Spread, HandlesAFrontierOfThousands) {
  Grid<int> grid({25, 25, 25});
  Grid<int> expected(grid.shape());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const Point at = grid.point(cell);
    expected[cell] = std::abs(at.row % 5 - 2) + std::abs(at.col % 5 - 2) + std::abs(at.layer % 5 - 2);
    grid[cell] = expected[cell] == 0 ? 1 : 0;
  }
  EXPECT_EQ(spread(grid, [](int cell) { return cell == 1; }, Moves::six(), is_open).step, expected);
}

TEST(Spread, AcceptsAnEmptyGrid) {
  for (const Shape shape : {Shape{}, Shape{3, 0}, Shape{0, 3}, Shape{3, 3, 0}}) {
    const Spread found = spread(Grid<int>(shape), any_cell, Moves::six(), any_cell);
    EXPECT_EQ(found.step, Grid<int>(shape));
    EXPECT_EQ(found.last_step, 0);
    EXPECT_EQ(found.unreached, 0U);
  }
}

// Plays the race one step at a time, and gives the step at which the walker can first be in each cell.
template <class IsSource>
Grid<int> play_race(const Case& given, IsSource is_source) {
  const std::vector<Edge> all = edges(given);
  std::vector<bool> lost;
  for (const int cell : given.grid) lost.push_back(is_source(cell));
  Grid<int> walker(given.grid.shape(), -1);
  if (!is_source(given.grid[given.from])) walker[given.from] = 0;
  for (int step = 0; step <= std::ranges::max(walker); ++step) {
    const std::vector<bool> before = lost;
    for (const Edge& edge : all) {
      if (before[edge.from]) lost[edge.to] = true;
    }
    for (const Edge& edge : all) {
      if (walker[edge.from] == step && walker[edge.to] < 0 && !lost[edge.to]) walker[edge.to] = step + 1;
    }
  }
  return walker;
}

TEST(Outrun, AgreesWithPlayingEachStep) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const Grid<int>& grid = given.grid;
    const auto is_source = [value = random.between(rock, 5)](int cell) { return cell == value; };
    const auto is_goal = [&](Point at) { return at.row == given.to.row; };
    const Grid<int> expected = play_race(given, is_source);
    std::vector<std::size_t> goals;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      if (expected[cell] >= 0 && is_goal(grid.point(cell))) goals.push_back(cell);
    }

    const SpreadRace race = outrun(grid, given.from, is_goal, is_source, given.moves, is_open);
    EXPECT_EQ(race.danger, spread(grid, is_source, given.moves, is_open).step);
    EXPECT_EQ(race.walker, expected);
    ASSERT_EQ(race.route.has_value(), !goals.empty());
    if (!race.route) return;
    const Route& route = *race.route;
    EXPECT_EQ(grid.index(route.back()),
              std::ranges::min(goals, {}, [&](std::size_t cell) { return expected[cell]; }));
    const std::vector<Edge> all = edges(given);
    for (std::size_t step = 0; step < route.size(); ++step) {
      EXPECT_EQ(expected[route[step]], static_cast<int>(step));
      EXPECT_TRUE(step == 0 || joins(all, grid.index(route[step - 1]), grid.index(route[step])));
    }
  });
}

TEST(Outrun, RejectsAStartOutsideTheGrid) {
  EXPECT_THROW(outrun(Grid<int>({2, 2}), {2, 0}, any_cell, is_brick, Moves::orthogonal(), is_open),
               std::out_of_range);
}

}  // namespace
}  // namespace gridjudge::testing
