// Slow, plain algorithms to test against. They work on a list of edges, and share no search, padding or
// corner logic with the library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <vector>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

#include "testing/random_case.hpp"

namespace gridjudge::testing {

struct Edge {
  std::size_t from;
  std::size_t to;
  double cost = 1;
};

// Whether the offsets and the corner rule allow a move, whatever is in the cell entered.
template <class Open>
bool is_move(const Grid<int>& grid, const Moves& moves, Point from, Point to, Open open) {
  const Point offset = to - from;
  if (std::ranges::find(moves.offsets(), offset) == moves.offsets().end()) return false;
  if (std::abs(offset.row) != 1 || std::abs(offset.col) != 1 || offset.layer != 0) return true;
  const bool first_blocked = !open(grid.at(from + Point{offset.row, 0}));
  const bool second_blocked = !open(grid.at(from + Point{0, offset.col}));
  if (moves.corners() == Corners::barred_by_both) return !first_blocked || !second_blocked;
  if (moves.corners() == Corners::barred_by_either) return !first_blocked && !second_blocked;
  return true;
}

// The moves into cells that satisfy `enterable`, by cell left and then in the order of the offsets.
template <class Open, class Enterable>
std::vector<Edge> edges(const Grid<int>& grid, const Moves& moves, Open open, Enterable enterable) {
  std::vector<Edge> result;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const Point from = grid.point(cell);
    for (const Point offset : moves.offsets()) {
      const Point to = from + offset;
      if (grid.contains(to) && enterable(grid[to]) && is_move(grid, moves, from, to, open)) {
        result.push_back({cell, grid.index(to)});
      }
    }
  }
  return result;
}

inline std::vector<Edge> edges(const Case& given) { return edges(given.grid, given.moves, is_open, is_open); }

// The least cost from any source to each node, or -1, by relaxing every edge until nothing changes.
inline std::vector<double> relax(std::size_t nodes, const std::vector<Edge>& all,
                                 const std::vector<std::size_t>& sources) {
  std::vector<double> best(nodes, -1);
  for (const std::size_t source : sources) best[source] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (const Edge& edge : all) {
      if (best[edge.from] < 0 || (best[edge.to] >= 0 && best[edge.to] <= best[edge.from] + edge.cost))
        continue;
      best[edge.to] = best[edge.from] + edge.cost;
      changed = true;
    }
  }
  return best;
}

// The least value for each cell, where node n stands for cell n % cells.
template <class Number = int>
Grid<Number> least_by_cell(Shape shape, const std::vector<double>& by_node) {
  Grid<Number> least(shape, -1);
  for (std::size_t node = 0; node < by_node.size(); ++node) {
    Number& cell = least[node % least.size()];
    const auto value = static_cast<Number>(by_node[node]);
    if (value >= 0 && (cell < 0 || value < cell)) cell = value;
  }
  return least;
}

inline Grid<int> naive_distances(const Case& given) {
  return least_by_cell(given.grid.shape(),
                       relax(given.grid.size(), edges(given), {given.grid.index(given.from)}));
}

template <class Number>
std::optional<Number> unless_negative(Number value) {
  if (value < 0) return std::nullopt;
  return value;
}

inline bool joins(const std::vector<Edge>& all, std::size_t from, std::size_t to) {
  return std::ranges::any_of(all, [&](const Edge& edge) { return edge.from == from && edge.to == to; });
}

}  // namespace gridjudge::testing
