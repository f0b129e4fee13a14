// Sudoku: a 9x9 grid in which no row, column or 3x3 block repeats a digit from 1 to 9.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/grid.hpp>

namespace gridjudge {

inline constexpr Shape sudoku_shape{9, 9};

namespace detail {

// The digits in each row, column and block, with one bit for each.
class SudokuDigits {
 public:
  bool allows(Point at, int digit) const {
    return std::ranges::none_of(units_of(at),
                                [&](std::size_t unit) { return (used_[unit] >> digit & 1) != 0; });
  }

  // Adds a digit that is allowed, or removes one that was added.
  void toggle(Point at, int digit) {
    for (const std::size_t unit : units_of(at)) used_[unit] ^= 1 << digit;
  }

 private:
  static std::array<std::size_t, 3> units_of(Point at) {
    const auto row = static_cast<std::size_t>(at.row);
    const auto col = static_cast<std::size_t>(at.col);
    return {row, 9 + col, 18 + row / 3 * 3 + col / 3};
  }

  std::array<int, 27> used_{};
};

}  // namespace detail

// Fills the cells with 0 by backtracking, in row-major order and with the least digit first, so the result is
// the lexicographically first completion. There is no result if the grid has no completion, or if the search
// would write more than `most_writes` digits. The time is proportional to the digits written, which can be
// exponential. Throws std::invalid_argument unless the grid is 9x9 with values from 0 to 9.
inline std::optional<Grid<int>> complete_sudoku(
    Grid<int> grid, std::int64_t most_writes = std::numeric_limits<std::int64_t>::max()) {
  if (grid.shape() != sudoku_shape ||
      std::ranges::any_of(grid, [](int cell) { return cell < 0 || cell > 9; })) {
    throw std::invalid_argument("a sudoku is a 9x9 grid with values from 0 to 9");
  }
  detail::SudokuDigits digits;
  for (const Point at : cells_where(grid, [](int cell) { return cell != 0; })) {
    if (!digits.allows(at, grid[at])) return std::nullopt;
    digits.toggle(at, grid[at]);
  }
  const std::vector<Point> blanks = cells_where(grid, [](int cell) { return cell == 0; });
  for (std::size_t filled = 0; filled < blanks.size();) {
    const Point at = blanks[filled];
    int& digit = grid[at];
    if (digit != 0) digits.toggle(at, digit);
    ++digit;
    while (digit <= 9 && !digits.allows(at, digit)) ++digit;
    if (digit <= 9) {
      if (most_writes-- <= 0) return std::nullopt;
      digits.toggle(at, digit);
      ++filled;
    } else {
      if (filled == 0) return std::nullopt;
      digit = 0;
      --filled;
    }
  }
  return grid;
}

}  // namespace gridjudge
