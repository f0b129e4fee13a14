#include <climits>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <vector>

#include <gridjudge/shortest_path.hpp>
#include <gtest/gtest.h>

#include "testing/naive.hpp"

namespace gridjudge::testing {
namespace {

// The moves of a search with a budget; one in `paid` spends a unit of it.
struct BudgetGraph {
  std::vector<Edge> unpaid;
  std::vector<Edge> paid;
  int budget = 0;
};

// Relaxation over one copy of the grid for each amount spent.
Grid<int> budget_distances(const Case& given, const BudgetGraph& graph) {
  const std::size_t cells = given.grid.size();
  const std::size_t nodes = cells * (static_cast<std::size_t>(graph.budget) + 1);
  std::vector<Edge> all;
  for (std::size_t copy = 0; copy < nodes; copy += cells) {
    for (const Edge& edge : graph.unpaid) all.push_back({copy + edge.from, copy + edge.to});
    if (copy == 0) continue;
    for (const Edge& edge : graph.paid) all.push_back({copy - cells + edge.from, copy + edge.to});
  }
  return least_by_cell(given.grid.shape(), relax(nodes, all, {given.grid.index(given.from)}));
}

void expect_shortest(const Case& given, const BudgetGraph& graph, std::optional<int> distance,
                     const std::optional<Route>& route, const Grid<int>& map) {
  const Grid<int> expected = budget_distances(given, graph);
  EXPECT_EQ(map, expected);
  ASSERT_EQ(distance, unless_negative(expected[given.to]));
  ASSERT_EQ(route.has_value(), distance.has_value());
  if (!route) return;
  ASSERT_EQ(static_cast<int>(route->size()), *distance + 1);
  EXPECT_EQ(route->front(), given.from);
  EXPECT_EQ(route->back(), given.to);
  int spent = 0;
  for (std::size_t move = 1; move < route->size(); ++move) {
    const std::size_t from = given.grid.index((*route)[move - 1]);
    const std::size_t to = given.grid.index((*route)[move]);
    if (joins(graph.unpaid, from, to)) continue;
    EXPECT_TRUE(joins(graph.paid, from, to));
    ++spent;
  }
  EXPECT_LE(spent, graph.budget);
}

TEST(ShortestPath, AgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource&) {
    const auto& [grid, moves, from, to] = given;
    expect_shortest(given, {edges(given), {}, 0}, shortest_distance(grid, from, to, moves, is_open),
                    shortest_route(grid, from, to, moves, is_open), distance_map(grid, from, moves, is_open));
  });
}

TEST(ShortestPath, WithBreaksAgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const auto& [grid, moves, from, to] = given;
    const int budget = random.between(0, 3);
    const auto breakable = [](int cell) { return cell != rock; };  // open cells must still be free
    expect_shortest(given, {edges(given), edges(grid, moves, is_open, is_brick), budget},
                    shortest_distance_with_breaks(grid, from, to, moves, is_open, breakable, budget),
                    shortest_route_with_breaks(grid, from, to, moves, is_open, breakable, budget),
                    distance_map_with_breaks(grid, from, moves, is_open, breakable, budget));
  });
}

TEST(ShortestPath, WithJumpsAgreesWithRelaxation) {
  for_random_cases([](const Case& given, RandomSource& random) {
    const auto& [grid, moves, from, to] = given;
    const int budget = random.between(0, 3);
    const Moves jumps = random.moves(false);
    expect_shortest(given, {edges(given), edges(grid, jumps, is_open, is_open), budget},
                    shortest_distance_with_jumps(grid, from, to, moves, is_open, jumps, budget),
                    shortest_route_with_jumps(grid, from, to, moves, is_open, jumps, budget),
                    distance_map_with_jumps(grid, from, moves, is_open, jumps, budget));
  });
}

// Tiny grids seldom have a cell with both a barred diagonal and a legal one back to equally near cells.
TEST(ShortestPath, KingRoutesNeverTakeABarredDiagonal) {
  RandomSource random(1);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    Grid<int> grid({12, 12});
    for (int& cell : grid) cell = random.between(0, 9) < 3 ? rock : 0;
    const Moves moves = Moves::king(round % 2 == 0 ? Corners::barred_by_both : Corners::barred_by_either);
    const Point from = random.point(grid.shape());
    for (int goals = 0; goals < 20; ++goals) {
      const Route route =
          shortest_route(grid, from, random.point(grid.shape()), moves, is_open).value_or(Route{});
      for (std::size_t move = 1; move < route.size(); ++move) {
        EXPECT_TRUE(is_move(grid, moves, route[move - 1], route[move], is_open)) << "round " << round;
      }
    }
  }
}

TEST(ShortestPath, KeepsALaterArrivalThatHasMoreBudget) {
  // Breaking at once reaches (0, 2) first, but only the detour can still break the second wall.
  const auto grid = Grid<int>::from_cells({2, 5}, {0, brick, 0, brick, 0, 0, 0, 0, rock, rock});
  EXPECT_EQ(shortest_distance_with_breaks(grid, {0, 0}, {0, 4}, Moves::orthogonal(), is_open, is_brick, 1),
            6);
}

TEST(ShortestPath, NeedsNoMemoryForAnUnusedBudget) {
  const Grid<int> walls({30, 40}, brick);
  EXPECT_EQ(shortest_distance_with_breaks(walls, {0, 0}, {29, 39}, Moves::six(), is_open, is_brick, INT_MAX),
            68);
}

TEST(ShortestPath, FollowsACorridorLongerThanSixteenBits) {
  const Grid<int> grid = serpentine(401, 400);
  const int length = 201 * 399 + 400;
  const Moves moves = Moves::orthogonal();
  EXPECT_EQ(shortest_distance(grid, {0, 0}, {400, 399}, moves, is_open), length);
  EXPECT_EQ(shortest_route(grid, {0, 0}, {400, 399}, moves, is_open).value().size(), std::size_t{length} + 1);
  EXPECT_EQ(shortest_distance_with_breaks(grid, {0, 0}, {400, 399}, moves, is_open, is_brick, 0), length);
}

TEST(ShortestPath, PadsOnlyForMovesThatFit) {
  const Moves moves = Moves::custom({{max_cells, -max_cells, max_cells}, {0, 1}});
  EXPECT_EQ(shortest_distance(Grid<int>({1, 3}), {0, 0}, {0, 2}, moves, any_cell), 2);
}

TEST(ShortestPath, RejectsBadArguments) {
  const Grid<int> grid({2, 2});
  const Moves moves = Moves::orthogonal();
  const Point out{2, 0};
  EXPECT_THROW(shortest_distance(grid, out, {}, moves, is_open), std::out_of_range);
  EXPECT_THROW(shortest_distance(grid, {}, out, moves, is_open), std::out_of_range);
  EXPECT_THROW(shortest_route(grid, {}, out, moves, is_open), std::out_of_range);
  EXPECT_THROW(distance_map(Grid<int>(), {}, moves, is_open), std::out_of_range);
  EXPECT_THROW(shortest_distance_with_breaks(grid, {}, out, moves, is_open, is_brick, 1), std::out_of_range);
  EXPECT_THROW(shortest_route_with_breaks(grid, out, {}, moves, is_open, is_brick, 1), std::out_of_range);
  EXPECT_THROW(distance_map_with_breaks(grid, out, moves, is_open, is_brick, 1), std::out_of_range);
  EXPECT_THROW(shortest_distance_with_jumps(grid, {}, out, moves, is_open, moves, 1), std::out_of_range);
  EXPECT_THROW(shortest_route_with_jumps(grid, out, {}, moves, is_open, moves, 1), std::out_of_range);
  EXPECT_THROW(distance_map_with_jumps(grid, out, moves, is_open, moves, 1), std::out_of_range);
  EXPECT_THROW(distance_map_with_breaks(grid, {}, moves, is_open, is_brick, -1), std::invalid_argument);
  EXPECT_THROW(distance_map_with_jumps(grid, {}, moves, is_open, moves, -1), std::invalid_argument);
}

}  // namespace
}  // namespace gridjudge::testing
