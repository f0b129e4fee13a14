#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <gridjudge/rotation.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

TEST(Turns, GoClockwiseAndBack) {
  const std::array<Point, 4> clockwise{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  for (std::size_t each = 0; each < clockwise.size(); ++each) {
    const Point next = clockwise[(each + 1) % clockwise.size()];
    EXPECT_EQ(turned_right(clockwise[each]), next);
    EXPECT_EQ(turned_left(next), clockwise[each]);
  }
}

TEST(Turns, TurnASumAsItsPartsAndKeepTheLayer) {
  for_random_cases([](const Case& given, RandomSource&) {
    const Point offset = given.to - given.from;
    EXPECT_EQ(turned_right(offset), turned_right(given.to) - turned_right(given.from));
    EXPECT_EQ(turned_left(turned_right(offset)), offset);
    EXPECT_EQ(turned_left(turned_left(offset)), (Point{-offset.row, -offset.col, offset.layer}));
  });
}

Point top_left(const Case& given) {
  return {std::min(given.from.row, given.to.row), std::min(given.from.col, given.to.col), given.from.layer};
}

Point bottom_right(const Case& given) {
  return {std::max(given.from.row, given.to.row), std::max(given.from.col, given.to.col), given.from.layer};
}

TEST(Ring, ListsEachCellOfTheEdgeOnceAndInOrder) {
  for_random_cases([](const Case& given, RandomSource&) {
    const Point first = top_left(given);
    const Point last = bottom_right(given);
    const Route cells = ring(first, last);
    for (std::size_t cell = 0; cell < given.grid.size(); ++cell) {
      const Point at = given.grid.point(cell);
      const bool inside = at == Point{std::clamp(at.row, first.row, last.row),
                                      std::clamp(at.col, first.col, last.col), first.layer};
      const bool on_edge =
          at.row == first.row || at.row == last.row || at.col == first.col || at.col == last.col;
      EXPECT_EQ(std::ranges::count(cells, at), inside && on_edge ? 1 : 0);
    }
    EXPECT_EQ(cells.front(), first);
    for (std::size_t place = 1; place < cells.size(); ++place) {
      const Point step = cells[place] - cells[place - 1];
      EXPECT_EQ(std::abs(step.row) + std::abs(step.col), 1);
    }
  });
}

TEST(Ring, GoesClockwiseAndRefusesOtherCorners) {
  EXPECT_EQ(ring({1, 1}, {2, 3}), (Route{{1, 1}, {1, 2}, {1, 3}, {2, 3}, {2, 2}, {2, 1}}));
  EXPECT_THROW(ring({1, 1}, {0, 3}), std::invalid_argument);
  EXPECT_THROW(ring({1, 1}, {2, 0}), std::invalid_argument);
  EXPECT_THROW(ring({1, 1}, {2, 2, 1}), std::invalid_argument);
}

TEST(Spiral, AgreesWithTurningRightWhenTheWayIsBlocked) {
  for (int rows = 0; rows <= 9; ++rows) {
    for (int cols = 0; cols <= 9; ++cols) {
      Grid<bool> seen({rows, cols});
      Route expected;
      for (Point at, heading{0, 1}; expected.size() < seen.size(); at = at + heading) {
        expected.push_back(at);
        seen.at(at) = true;
        if (!seen.contains(at + heading) || seen[at + heading]) heading = turned_right(heading);
      }
      EXPECT_EQ(spiral(seen.shape()), expected) << rows << "x" << cols;
    }
  }
}

TEST(RotateAlong, AgreesWithSwappingOneStepAtATime) {
  for_random_cases([](const Case& given, RandomSource& random) {
    Grid<int> grid(given.grid.shape());
    std::iota(grid.begin(), grid.end(), 0);
    const Route cells = ring(top_left(given), bottom_right(given));
    const int steps = random.between(-25, 25);
    Route forward = cells;
    if (steps < 0) std::ranges::reverse(forward);
    Grid<int> expected = grid;
    for (int left = std::abs(steps); left > 0; --left) {
      for (const Point cell : forward) std::swap(expected[forward.front()], expected[cell]);
    }
    rotate_along(grid, cells, steps);
    EXPECT_EQ(grid, expected);
  });
}

TEST(RotateAlong, ChangesNothingForNoCellsOrACellOutside) {
  const auto before = Grid<bool>::from_cells({1, 2}, {true, false});
  Grid<bool> grid = before;
  rotate_along(grid, {}, 3);
  EXPECT_THROW(rotate_along(grid, {{0, 0}, {0, 1}, {0, 2}}, 1), std::out_of_range);
  EXPECT_EQ(grid, before);
}

}  // namespace
}  // namespace gridjudge::testing
