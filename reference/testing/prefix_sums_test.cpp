#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include <gridjudge/prefix_sums.hpp>
#include <gtest/gtest.h>

#include "testing/random_case.hpp"

namespace gridjudge::testing {
namespace {

TEST(PrefixSums, AgreeWithAddingEachCell) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto& [grid, moves, from, to] = given;
    const Point first{std::min(from.row, to.row), std::min(from.col, to.col), std::min(from.layer, to.layer)};
    const Point last = from + to - first;
    const Shape box{last.row - first.row + 1, last.col - first.col + 1, last.layer - first.layer + 1};
    std::int64_t total = 0;
    std::int64_t open = 0;
    for (std::size_t each = 0; each < box.cells(); ++each) {
      const int cell = grid[first + box.point(each)];
      total += cell;
      open += is_open(cell) ? 1 : 0;
    }
    EXPECT_EQ(PrefixSums(grid).sum(first, last), total);
    EXPECT_EQ(PrefixSums(grid, is_open).sum(first, last), open);
  });
}

TEST(PrefixSums, UseAll64BitsAndRefuseMore) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  const auto row_of = [](auto left, auto right) {
    return Grid<decltype(left)>::from_cells({1, 2}, {left, right});
  };
  EXPECT_EQ(PrefixSums(Grid<int>({3, 3}, 2'000'000'000)).sum({0, 0}, {2, 2}), 18'000'000'000);
  EXPECT_EQ(PrefixSums(row_of(most - 1, 1)).sum({0, 0}, {0, 1}), most);
  EXPECT_EQ(PrefixSums(row_of(1 - most, -1)).sum({0, 0}, {0, 1}), -most);
  EXPECT_EQ(PrefixSums(row_of(true, true)).sum({0, 0}, {0, 1}), 2);
  EXPECT_THROW(PrefixSums(row_of(most, 1)), std::overflow_error);
  EXPECT_THROW(PrefixSums(row_of(-most - 1, 0)), std::overflow_error);
  EXPECT_THROW(PrefixSums(row_of(std::numeric_limits<std::uint64_t>::max(), 0U)), std::overflow_error);
}

TEST(PrefixSums, RefuseBadCorners) {
  const PrefixSums sums(Grid<int>({2, 3}));
  EXPECT_THROW(sums.sum({-1, 0}, {1, 1}), std::out_of_range);
  EXPECT_THROW(sums.sum({0, 0}, {1, 3}), std::out_of_range);
  EXPECT_THROW(sums.sum({0, 2}, {1, 1}), std::invalid_argument);
  EXPECT_THROW(PrefixSums(Grid<int>({3, 0})).sum({}, {}), std::out_of_range);
}

}  // namespace
}  // namespace gridjudge::testing
