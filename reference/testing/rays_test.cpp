#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include <gridjudge/components.hpp>
#include <gridjudge/rays.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"
#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

Point random_step(const Case& given, RandomSource& random) {
  const int reach = random.between(0, 3) == 0 ? 2 : 1;
  Point step;
  while (step == Point{}) {
    step = {random.between(-reach, reach), random.between(-reach, reach),
            given.grid.layers() > 1 ? random.between(-1, 1) : 0};
  }
  return step;
}

TEST(Ray, ListsTheCellsThatOneMoveReachesNearestFirst) {
  for_random_cases([](Case given, RandomSource& random) {
    const Point step = random_step(given, random);
    given.moves = Moves::custom({step});
    const Grid<int> distance = naive_distances(given);
    Route expected(static_cast<std::size_t>(std::ranges::max(distance)) + 1);
    for (std::size_t cell = 0; cell < distance.size(); ++cell) {
      if (distance[cell] >= 0) expected[static_cast<std::size_t>(distance[cell])] = distance.point(cell);
    }
    EXPECT_EQ(ray_end(given.grid, given.from, step, is_open), expected.back());
    expected.erase(expected.begin());
    EXPECT_EQ(ray(given.grid, given.from, step, is_open), expected);
  });
}

TEST(EqualRuns, AreTheRegionsOfAStepAndItsOpposite) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const Point step = random_step(given, random);
    const Components expected = regions(given.grid, Moves::custom({step, Point{} - step}));
    const std::vector<CellRun> runs = equal_runs(given.grid, step);
    ASSERT_EQ(runs.size(), expected.count());
    for (const CellRun run : runs) {
      const int label = expected.label.at(run.first);
      EXPECT_EQ(expected.label.at(run.last), label);
      EXPECT_EQ(run.length, std::ranges::count(expected.label, label));
      const int steps = run.length - 1;
      EXPECT_EQ(run.last - run.first, (Point{step.row * steps, step.col * steps, step.layer * steps}));
    }
    const auto not_before = [&](CellRun a, CellRun b) {
      return given.grid.index(a.first) >= given.grid.index(b.first);
    };
    EXPECT_EQ(std::ranges::adjacent_find(runs, not_before), runs.end());
  });
}

TEST(Rays, RefuseABadStartOrStep) {
  const Grid<bool> grid({2, 3});
  EXPECT_THROW(ray(grid, {2, 0}, {-1, 0}, any_cell), std::out_of_range);
  EXPECT_THROW(ray_end(grid, {0, 0}, {}, any_cell), std::invalid_argument);
  EXPECT_THROW(ray_end(grid, {0, 0}, {0, max_cells + 1}, any_cell), std::invalid_argument);
  EXPECT_THROW(equal_runs(grid, {}), std::invalid_argument);
  EXPECT_TRUE(ray(grid, {1, 2}, {max_cells, -max_cells}, any_cell).empty());
  EXPECT_TRUE(equal_runs(Grid<int>(), {0, 1}).empty());
}

}  // namespace
}  // namespace gridjudge::testing
