#include <algorithm>
#include <climits>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include <gridjudge/moves.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

// Checks a move set against a description of it, over all short offsets.
template <class Belongs>
void expect_offsets(const Moves& moves, Belongs belongs) {
  const Shape cube{7, 7, 7};
  for (std::size_t number = 0; number < cube.cells(); ++number) {
    const Point offset = cube.point(number) - Point{3, 3, 3};
    const bool expected = belongs(std::abs(offset.row), std::abs(offset.col), std::abs(offset.layer));
    EXPECT_EQ(std::ranges::count(moves.offsets(), offset), expected ? 1 : 0);
  }
  EXPECT_TRUE(moves.symmetric());
}

TEST(Moves, NamedSetsMatchTheirDefinitions) {
  expect_offsets(Moves::orthogonal(),
                 [](int row, int col, int layer) { return row + col == 1 && layer == 0; });
  expect_offsets(Moves::king(Corners::allowed),
                 [](int row, int col, int layer) { return std::max(row, col) == 1 && layer == 0; });
  expect_offsets(Moves::knight(), [](int row, int col, int layer) { return row * col == 2 && layer == 0; });
  expect_offsets(Moves::six(), [](int row, int col, int layer) { return row + col + layer == 1; });
}

TEST(Moves, CornerRulesCountBlockedSides) {
  const auto diagonal_allowed = [](Corners corners, int first_side, int second_side) {
    bool allowed = false;
    for_each_move(Grid<int>::from_cells({2, 2}, {0, first_side, second_side, 0}), {0, 0},
                  Moves::king(corners), is_open, [&](Point to) { allowed = allowed || to == Point{1, 1}; });
    return allowed;
  };
  EXPECT_TRUE(diagonal_allowed(Corners::allowed, rock, rock));
  EXPECT_FALSE(diagonal_allowed(Corners::barred_by_both, rock, rock));
  EXPECT_TRUE(diagonal_allowed(Corners::barred_by_both, 0, rock));
  EXPECT_FALSE(diagonal_allowed(Corners::barred_by_either, 0, rock));
  EXPECT_TRUE(diagonal_allowed(Corners::barred_by_either, 0, 0));
}

TEST(Moves, ForEachMoveListsTheEdgesInOrder) {
  for_random_cases([](const Case& given, RandomSource&) {
    std::vector<Point> expected;
    for (const Edge& edge : edges(given)) {
      if (edge.from == given.grid.index(given.from)) expected.push_back(given.grid.point(edge.to));
    }
    std::vector<Point> found;
    for_each_move(given.grid, given.from, given.moves, is_open, [&](Point to) { found.push_back(to); });
    EXPECT_EQ(found, expected);
  });
}

TEST(Moves, CustomSetsMayBeOneWay) {
  EXPECT_FALSE(Moves::custom({{0, 1}, {1, 0}, {0, -1}}).symmetric());
  EXPECT_EQ(Moves::custom(Moves::knight().offsets()), Moves::knight());
  EXPECT_NE(Moves::king(Corners::allowed), Moves::king(Corners::barred_by_both));
}

TEST(Moves, RejectsBadArguments) {
  EXPECT_THROW(Moves::custom({{0, 1}, {0, 0}}), std::invalid_argument);
  EXPECT_THROW(Moves::custom({{0, 1}, {1, 0}, {0, 1}}), std::invalid_argument);
  EXPECT_THROW(Moves::custom({{INT_MIN, 1}}), std::invalid_argument);
  EXPECT_THROW(for_each_move(Grid<int>({1, 1}), {0, 1}, Moves::six(), any_cell, [](Point) {}),
               std::out_of_range);
}

}  // namespace
}  // namespace gridjudge::testing
