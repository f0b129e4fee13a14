#include <algorithm>
#include <cstddef>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridjudge/traversal.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

// A walk, as the numbers of its edges. Comparing two compares the offsets at which they part.
using Walk = std::vector<std::size_t>;

// The cells reached, sorted by the least walk to each that repeats no cell. Walks are extended until none
// improves.
template <class Less>
std::vector<Point> order_by_least_walk(const Case& given, Less less) {
  const std::vector<Edge> all = edges(given);
  std::map<std::size_t, Walk> least{{given.grid.index(given.from), {}}};
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t number = 0; number < all.size(); ++number) {
      if (!least.contains(all[number].from)) continue;
      Walk walk = least[all[number].from];
      if (std::ranges::any_of(walk, [&](std::size_t edge) { return all[edge].from == all[number].to; }))
        continue;
      walk.push_back(number);
      if (least.contains(all[number].to) && !less(walk, least[all[number].to])) continue;
      least[all[number].to] = std::move(walk);
      changed = true;
    }
  }
  std::map<Walk, std::size_t, Less> sorted(less);
  for (const auto& [cell, walk] : least) sorted[walk] = cell;
  std::vector<Point> order;
  order.reserve(sorted.size());
  for (const auto& [walk, cell] : sorted) order.push_back(given.grid.point(cell));
  return order;
}

TEST(Traversal, BreadthFirstOrderSortsWalksByLengthThenOffsets) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto less = [](const Walk& a, const Walk& b) {
      return a.size() != b.size() ? a.size() < b.size() : a < b;
    };
    EXPECT_EQ(breadth_first_order(given.grid, given.from, given.moves, is_open),
              order_by_least_walk(given, less));
  });
}

TEST(Traversal, DepthFirstOrderSortsWalksByOffsets) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto less = [](const Walk& a, const Walk& b) { return a < b; };
    EXPECT_EQ(depth_first_order(given.grid, given.from, given.moves, is_open),
              order_by_least_walk(given, less));
  });
}

TEST(Traversal, DepthFirstOrderNeedsNoCallStack) {
  const Grid<int> corridor({1, 300'000});
  EXPECT_EQ(depth_first_order(corridor, {0, 0}, Moves::orthogonal(), is_open).back(), (Point{0, 299'999}));
}

TEST(Traversal, ReachabilityAndAreaAgreeWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource&) {
    const Grid<int> distances = naive_distances(given);
    EXPECT_EQ(reachable(given.grid, given.from, given.to, given.moves, is_open), distances[given.to] >= 0);
    EXPECT_EQ(area(given.grid, given.from, given.moves, is_open),
              distances.size() - static_cast<std::size_t>(std::ranges::count(distances, -1)));
  });
}

TEST(Traversal, FloodFillAgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const int paint = random.between(0, 4);
    const auto same = [&](int cell) { return cell == given.grid[given.from]; };
    const std::vector<double> distances =
        relax(given.grid.size(), edges(given.grid, given.moves, same, same), {given.grid.index(given.from)});
    Grid<int> expected = given.grid;
    std::size_t painted = 0;
    for (std::size_t cell = 0; cell < expected.size(); ++cell) {
      if (distances[cell] < 0) continue;
      expected[cell] = paint;
      ++painted;
    }

    Grid<int> grid = given.grid;
    EXPECT_EQ(flood_fill(grid, given.from, given.moves, paint), painted);
    EXPECT_EQ(grid, expected);
  });
}

TEST(Traversal, RejectsPointsOutsideTheGrid) {
  Grid<int> grid({2, 2});
  const Moves moves = Moves::orthogonal();
  const Point out{0, -1};
  EXPECT_THROW(breadth_first_order(grid, out, moves, is_open), std::out_of_range);
  EXPECT_THROW(depth_first_order(grid, out, moves, is_open), std::out_of_range);
  EXPECT_THROW(reachable(grid, {}, out, moves, is_open), std::out_of_range);
  EXPECT_THROW(area(grid, out, moves, is_open), std::out_of_range);
  EXPECT_THROW(flood_fill(grid, out, moves, 1), std::out_of_range);
}

}  // namespace
}  // namespace gridjudge::testing
