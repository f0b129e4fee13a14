#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <gridjudge/cheapest_path.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

// `price(from, to)` restates the cost that the search was given.
template <class Total, class Price>
void expect_cheapest(const Case& given, Price price, std::optional<Total> total,
                     const std::optional<PricedRoute<Total>>& priced, const Grid<Total>& map) {
  const Grid<int>& grid = given.grid;
  std::vector<Edge> all = edges(given);
  for (Edge& edge : all) edge.cost = price(grid.point(edge.from), grid.point(edge.to));
  const std::vector<double> expected = relax(grid.size(), all, {grid.index(given.from)});
  ASSERT_EQ(map.shape(), grid.shape());
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    ASSERT_NEAR(static_cast<double>(map[cell]), expected[cell], 1e-9);
  }
  ASSERT_EQ(total, unless_negative(map[given.to]));
  ASSERT_EQ(priced.has_value(), total.has_value());
  if (!priced) return;

  const Route& route = priced->route;
  EXPECT_EQ(priced->cost, *total);
  EXPECT_EQ(route.front(), given.from);
  EXPECT_EQ(route.back(), given.to);
  double sum = 0;
  for (std::size_t move = 1; move < route.size(); ++move) {
    EXPECT_TRUE(joins(all, grid.index(route[move - 1]), grid.index(route[move])));
    sum += price(route[move - 1], route[move]);
  }
  EXPECT_NEAR(sum, static_cast<double>(*total), 1e-9);
}

template <class Price, class Cost>
void expect_dijkstra(const Case& given, Price price, Cost cost) {
  const auto& [grid, moves, from, to] = given;
  expect_cheapest(given, price, cheapest_cost(grid, from, to, moves, is_open, cost),
                  cheapest_route(grid, from, to, moves, is_open, cost),
                  cost_map(grid, from, moves, is_open, cost));
}

TEST(CheapestPath, CellCostsAgreeWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto cost = [](int cell) { return cell * cell; };
    expect_dijkstra(given, [&](Point, Point to) { return cost(given.grid[to]); }, cost);
  });
}

TEST(CheapestPath, MoveCostsAgreeWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto uphill = [&](Point from, Point to) {
      return straight_line(from, to) * std::exp2(given.grid[to] - given.grid[from]);
    };
    expect_dijkstra(given, uphill, uphill);
  });
}

TEST(CheapestPath, ZeroOneAgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto cost = [](int cell) { return cell % 2 == 0; };
    const auto price = [&](Point, Point to) { return cost(given.grid[to]) ? 1 : 0; };
    const auto& [grid, moves, from, to] = given;
    expect_cheapest(given, price, zero_one_cost(grid, from, to, moves, is_open, cost),
                    zero_one_route(grid, from, to, moves, is_open, cost),
                    zero_one_cost_map(grid, from, moves, is_open, cost));
  });
}

TEST(CheapestPath, StraightLineIsEuclidean) { EXPECT_EQ(straight_line({1, 1, 1}, {3, -2, 7}), 7.0); }

TEST(CheapestPath, SumsIntCostsInSixtyFourBits) {
  const Grid<int> grid({1, 4}, INT_MAX);
  EXPECT_EQ(
      cheapest_cost(grid, {0, 0}, {0, 3}, Moves::orthogonal(), any_cell, [](auto cell) { return cell; }),
      std::int64_t{3} * INT_MAX);
}

TEST(CheapestPath, RejectsBadArguments) {
  const Grid<int> grid({1, 3});
  const Moves moves = Moves::orthogonal();
  const auto always = [](auto cost) { return [cost](int) { return cost; }; };
  EXPECT_THROW(cost_map(grid, {}, moves, is_open, always(-1)), std::invalid_argument);
  EXPECT_THROW(cost_map(grid, {}, moves, is_open, always(std::nan(""))), std::invalid_argument);
  EXPECT_THROW(cost_map(grid, {}, moves, is_open, always(HUGE_VAL)), std::invalid_argument);
  EXPECT_THROW(cost_map(grid, {}, moves, is_open, always(INT64_MAX)), std::overflow_error);
  EXPECT_THROW(zero_one_cost_map(grid, {}, moves, is_open, always(2)), std::invalid_argument);
  EXPECT_THROW(cost_map(grid, {1, 0}, moves, is_open, always(1)), std::out_of_range);
  EXPECT_THROW(zero_one_cost(grid, {}, {0, 3}, moves, is_open, always(1)), std::out_of_range);
}

Grid<char> read_moving_ai_map(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::string word;
  Shape shape;
  file >> word >> word >> word >> shape.rows >> word >> shape.cols >> word;
  Grid<char> grid(shape);
  for (char& cell : grid) file >> cell;
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return grid;
}

// The scenarios of N. Sturtevant, "Benchmarks for Grid-Based Pathfinding" (2012).
TEST(CheapestPath, MatchesThePublishedMovingAiLengths) {
  const char* data = std::getenv("GRIDJUDGE_PUBLIC_DATA");
  if (data == nullptr) GTEST_SKIP() << "GRIDJUDGE_PUBLIC_DATA is not set";
  const std::filesystem::path folder = std::filesystem::path(data) / "movingai";
  if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << folder << " is not a folder";

  const Moves moves = Moves::king(Corners::barred_by_either);
  const auto is_ground = [](char cell) { return cell == '.' || cell == 'G'; };
  int checked = 0;
  for (const std::string name : {"arena.map", "den201d.map"}) {
    const Grid<char> grid = read_moving_ai_map(folder / name);
    std::ifstream scenarios(folder / (name + ".scen"));
    std::string word;
    std::getline(scenarios, word);
    Point from;
    Point to;
    double length = 0;
    while (scenarios >> word >> word >> word >> word >> from.col >> from.row >> to.col >> to.row >> length) {
      EXPECT_NEAR(cheapest_cost(grid, from, to, moves, is_ground, straight_line).value_or(-1), length, 1e-4)
          << name << ", scenario " << checked;
      ++checked;
    }
  }
  EXPECT_EQ(checked, 260);
}

}  // namespace
}  // namespace gridjudge::testing
