#include <algorithm>
#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <gridjudge/components.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

// Union-find in which the root of a set is its first cell.
template <class Member>
void expect_components(const Components& found, const Grid<int>& grid, const std::vector<Edge>& all,
                       Member member) {
  std::vector<std::size_t> parent(grid.size());
  std::iota(parent.begin(), parent.end(), std::size_t{0});
  const auto root = [&](std::size_t cell) {
    while (parent[cell] != cell) cell = parent[cell];
    return cell;
  };
  for (const Edge& edge : all) {
    if (!member(grid[edge.from])) continue;
    const std::size_t first = root(edge.from);
    const std::size_t second = root(edge.to);
    parent[std::max(first, second)] = std::min(first, second);
  }

  Grid<int> labels(grid.shape(), -1);
  std::vector<std::size_t> sizes;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (!member(grid[cell])) continue;
    if (root(cell) == cell) {
      labels[cell] = static_cast<int>(sizes.size());
      sizes.push_back(0);
    }
    labels[cell] = labels[root(cell)];
    ++sizes[static_cast<std::size_t>(labels[cell])];
  }
  EXPECT_EQ(found.label, labels);
  EXPECT_EQ(found.sizes, sizes);
  EXPECT_EQ(found.count(), sizes.size());
}

TEST(Components, AgreeWithUnionFind) {
  const auto check = [](const Case& given, RandomSource&) {
    expect_components(components(given.grid, given.moves, is_open), given.grid, edges(given), is_open);
  };
  for_random_cases(check, /*symmetric=*/true);
}

TEST(Components, RegionsAgreeWithUnionFind) {
  const auto check = [](const Case& given, RandomSource&) {
    std::vector<Edge> all;
    for (int value = rock; value <= 3; ++value) {
      const auto same = [value](int cell) { return cell == value; };
      for (const Edge& edge : edges(given.grid, given.moves, same, same)) {
        if (same(given.grid[edge.from])) all.push_back(edge);
      }
    }
    expect_components(regions(given.grid, given.moves), given.grid, all, any_cell);
  };
  for_random_cases(check, /*symmetric=*/true);
}

TEST(Components, AnEmptyGridHasNone) {
  EXPECT_EQ(components(Grid<int>(), Moves::orthogonal(), any_cell).count(), 0U);
  EXPECT_EQ(regions(Grid<int>(), Moves::orthogonal()).count(), 0U);
}

TEST(Components, RejectOneWayMoves) {
  const Moves right = Moves::custom({{0, 1}});
  EXPECT_THROW(components(Grid<int>({2, 2}), right, is_open), std::invalid_argument);
  EXPECT_THROW(regions(Grid<int>({2, 2}), right), std::invalid_argument);
}

}  // namespace
}  // namespace gridjudge::testing
