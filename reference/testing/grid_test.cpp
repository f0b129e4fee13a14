#include <cstddef>
#include <stdexcept>
#include <vector>

#include <gridjudge/grid.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

TEST(Grid, NumbersCellsInRowMajorOrder) {
  for_random_cases([](const Case& given, RandomSource&) {
    const Grid<int>& grid = given.grid;
    std::size_t number = 0;
    auto value = grid.begin();
    for (int layer = 0; layer < grid.layers(); ++layer) {
      for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col, ++number, ++value) {
          const Point at{row, col, layer};
          ASSERT_EQ(grid.index(at), number);
          ASSERT_EQ(grid.point(number), at);
          ASSERT_TRUE(&grid[at] == &*value && &grid[number] == &*value && &grid.at(at) == &*value);
        }
      }
    }
    EXPECT_EQ(grid.size(), number);
    EXPECT_EQ(value, grid.end());
  });
}

TEST(Grid, RejectsACellJustPastAnyFace) {
  Grid<int> grid({2, 3, 4});
  for (const Point at :
       std::vector<Point>{{-1, 0, 0}, {2, 0, 0}, {0, -1, 0}, {0, 3, 0}, {0, 0, -1}, {0, 0, 4}}) {
    EXPECT_FALSE(grid.contains(at));
    EXPECT_THROW(grid.at(at), std::out_of_range);
  }
  EXPECT_TRUE(grid.contains({1, 2, 3}));
}

TEST(Grid, SaysWhichCellIsOutside) {
  try {
    Grid<int>({2, 3}).at({2, 1});
    FAIL() << "nothing was thrown";
  } catch (const std::out_of_range& error) {
    EXPECT_STREQ(error.what(), "the cell (row 2, col 1) is outside the 2x3 grid");
  }
}

TEST(Grid, RejectsImpossibleShapes) {
  EXPECT_THROW(Grid<char>({-1, -1}), std::invalid_argument);
  EXPECT_THROW(Grid<char>({1, 1, -1}), std::invalid_argument);
  EXPECT_THROW(Grid<char>({1 << 15, (1 << 15) + 1}), std::invalid_argument);
  EXPECT_THROW(Grid<char>({1 << 30, 1 << 30, 1 << 4}), std::invalid_argument);  // 0 modulo 2^64
  EXPECT_THROW(Grid<int>::from_cells({2, 2}, {1, 2, 3}), std::invalid_argument);
}

TEST(Grid, MayBeEmpty) {
  EXPECT_EQ(Grid<int>().size(), 0U);
  EXPECT_FALSE(Grid<int>({0, 5}).contains({0, 0}));
}

TEST(Grid, ComparesShapeAndValues) {
  EXPECT_EQ(Grid<int>({1, 2}, 7), Grid<int>::from_cells({1, 2}, {7, 7}));
  EXPECT_NE(Grid<int>({1, 2}, 7), Grid<int>::from_cells({1, 2}, {7, 8}));
  EXPECT_NE(Grid<int>({1, 2}, 7), Grid<int>({2, 1}, 7));
}

TEST(Grid, HoldsBool) {
  Grid<bool> grid({1, 2});
  grid[{0, 1}] = true;
  EXPECT_EQ(grid, Grid<bool>::from_cells({1, 2}, {false, true}));
}

}  // namespace
}  // namespace gridjudge::testing
