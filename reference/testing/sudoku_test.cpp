#include <cstddef>
#include <optional>
#include <stdexcept>

#include <gridjudge/sudoku.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

Grid<int> full_sudoku(int shift) {
  Grid<int> grid(sudoku_shape);
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const Point at = grid.point(cell);
    grid[cell] = (at.row * 3 + at.row / 3 + at.col + shift) % 9 + 1;
  }
  return grid;
}

bool is_repeated(const Grid<int>& grid, Point at) {
  for (int each = 0; each < 9; ++each) {
    const Point in_block{at.row / 3 * 3 + each / 3, at.col / 3 * 3 + each % 3};
    for (const Point other : {Point{at.row, each}, Point{each, at.col}, in_block}) {
      if (other != at && grid[other] == grid[at]) return true;
    }
  }
  return false;
}

// Completes the cells from this one on, and checks the given digits only when it reaches them.
bool complete_naively(Grid<int>& grid, std::size_t cell) {
  if (cell == grid.size()) return true;
  if (grid[cell] != 0) return !is_repeated(grid, grid.point(cell)) && complete_naively(grid, cell + 1);
  for (grid[cell] = 1; grid[cell] <= 9; ++grid[cell]) {
    if (complete_naively(grid, cell)) return true;
  }
  grid[cell] = 0;
  return false;
}

TEST(CompleteSudoku, AgreesWithANaiveSearch) {
  int impossible = 0;
  int other_completions = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    RandomSource random(seed);
    const Grid<int> full = full_sudoku(random.between(0, 8));
    Grid<int> given = full;
    for (int left = random.between(0, 70); left > 0; --left) given[random.point(sudoku_shape)] = 0;
    const bool changed = seed % 3 == 0;
    if (changed) given[random.point(sudoku_shape)] = random.between(1, 9);
    std::optional<Grid<int>> expected = given;
    if (!complete_naively(*expected, 0)) expected.reset();
    ASSERT_EQ(complete_sudoku(given), expected) << "seed " << seed;
    impossible += expected ? 0 : 1;
    other_completions += expected && !changed && expected != full ? 1 : 0;
  }
  EXPECT_GT(impossible, 0);
  EXPECT_GT(other_completions, 0);
}

TEST(CompleteSudoku, WritesAtMostTheAllowedNumberOfDigits) {
  Grid<int> given = full_sudoku(0);
  EXPECT_EQ(complete_sudoku(given, 0), given);
  given[Point{0, 0}] = given[Point{4, 4}] = 0;
  EXPECT_EQ(complete_sudoku(given, 1), std::nullopt);
  EXPECT_EQ(complete_sudoku(given, 2), full_sudoku(0));
}

TEST(CompleteSudoku, RefusesOtherShapesAndValues) {
  EXPECT_THROW(complete_sudoku(Grid<int>({9, 8})), std::invalid_argument);
  EXPECT_THROW(complete_sudoku(Grid<int>(sudoku_shape, 10)), std::invalid_argument);
  EXPECT_THROW(complete_sudoku(Grid<int>(sudoku_shape, -1)), std::invalid_argument);
}

}  // namespace
}  // namespace gridjudge::testing
