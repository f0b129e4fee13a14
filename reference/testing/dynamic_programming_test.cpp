#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <gridjudge/dynamic_programming.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

// Calls visit(last cell, number of cells) for every rising route from `from`.
template <class Visit>
void for_each_rising_route(const Case& given, Point from, int length, const Visit& visit) {
  visit(from, length);
  for (const Point offset : given.moves.offsets()) {
    const Point to = from + offset;
    if (given.grid.contains(to) && given.grid[to] > given.grid[from]) {
      for_each_rising_route(given, to, length + 1, visit);
    }
  }
}

Grid<std::uint64_t> counts_with(Shape shape, const std::vector<Point>& offsets, std::uint32_t modulus = 0) {
  const auto next = [&](Point from, auto visit) {
    for (const Point offset : offsets) {
      if (shape.contains(from + offset)) visit(from + offset);
    }
  };
  return route_counts(shape, {0, 0}, next, modulus);
}

TEST(RouteCounts, AgreeWithListingEachRoute) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const auto next = [&](Point from, auto visit) {
      for_each_move(given.grid, from, given.moves, any_cell, [&](Point to) {
        if (given.grid[to] > given.grid[from]) visit(to);
      });
    };
    Grid<std::uint64_t> listed(given.grid.shape());
    for_each_rising_route(given, given.from, 1, [&](Point last, int) { ++listed[last]; });
    EXPECT_EQ(route_counts(listed.shape(), given.from, next), listed);
    const auto modulus = static_cast<std::uint32_t>(random.between(1, 4));
    for (std::uint64_t& count : listed) count %= modulus;
    EXPECT_EQ(route_counts(listed.shape(), given.from, next, modulus), listed);
  });
}

TEST(RouteCounts, UseAll64BitsAndThenStop) {
  // With the same move listed twice, each column has twice as many routes as the one before it.
  const std::vector<Point> twice{{0, 1}, {0, 1}};
  const Grid<std::uint64_t> counts = counts_with({1, 70}, twice);
  EXPECT_EQ(counts.at({0, 63}), std::uint64_t{1} << 63);
  EXPECT_EQ(counts.at({0, 64}), too_many_routes);
  EXPECT_EQ(counts.at({0, 69}), too_many_routes);
  EXPECT_EQ(counts_with({1, 70}, twice, 0xffff'ffff).at({0, 69}), 32U);
}

TEST(RouteCounts, RefuseCyclesAndCellsOutside) {
  EXPECT_THROW(counts_with({1, 2}, {{0, 1}, {0, -1}}), std::invalid_argument);
  const auto to_second = [](Point, auto visit) { visit({0, 1}); };
  EXPECT_THROW(route_counts({1, 2}, {0, 0}, to_second), std::invalid_argument);
  EXPECT_THROW(route_counts({1, 1}, {0, 0}, to_second), std::out_of_range);
  EXPECT_THROW(route_counts({1, 2}, {1, 0}, to_second), std::out_of_range);
}

TEST(RisingLengths, AgreeWithListingEachRoute) {
  for_random_cases([](const Case& given, RandomSource&) {
    int longest = 0;
    for_each_rising_route(given, given.from, 1,
                          [&](Point, int length) { longest = std::max(longest, length); });
    EXPECT_EQ(rising_lengths(given.grid, given.moves)[given.from], longest);
  });
}

TEST(RisingLengths, FollowAVeryLongRoute) {
  Grid<int> grid({1, 100'000});
  std::iota(grid.begin(), grid.end(), 0);
  EXPECT_EQ(rising_lengths(grid, Moves::orthogonal()).at({0, 0}), 100'000);
}

TEST(SquareSides, AgreeWithCheckingEachSquare) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto fits = [&](Point corner, int side) {
      const Shape square{side, side};
      for (std::size_t each = 0; each < square.cells(); ++each) {
        const Point cell = corner - square.point(each);
        if (!given.grid.contains(cell) || !is_open(given.grid[cell])) return false;
      }
      return true;
    };
    Grid<int> checked(given.grid.shape());
    for (std::size_t cell = 0; cell < checked.size(); ++cell) {
      while (fits(checked.point(cell), checked[cell] + 1)) ++checked[cell];
    }
    EXPECT_EQ(square_sides(given.grid, is_open), checked);
  });
}

}  // namespace
}  // namespace gridjudge::testing
