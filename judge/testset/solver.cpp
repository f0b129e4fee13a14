// The answers of the built-in references, from the grid library.
#include <algorithm>

#include <fmt/core.h>
#include <gridjudge/cheapest_path.hpp>
#include <gridjudge/components.hpp>
#include <gridjudge/shortest_path.hpp>
#include <gridjudge/spread.hpp>
#include <gridjudge/traversal.hpp>

#include "base/text.hpp"
#include "problem/printer.hpp"
#include "testset/builtin.hpp"

namespace judge {
namespace {

// One type for every predicate, so that each search is compiled once.
struct Among {
  const CellSet& cells;
  bool operator()(Cell cell) const { return cells.has(cell); }
};

std::string route_answer(const Builtin& builtin, const Case& test_case, Point from, Point to) {
  const auto route =
      gridjudge::shortest_route_with_breaks(test_case.grid, from, to, builtin.moves, Among{builtin.through},
                                            Among{builtin.breakable}, builtin.budget_for(test_case));
  if (!route) return *builtin.unreachable;
  std::string text = std::to_string(route->size() - (builtin.count == Builtin::Count::cells ? 0 : 1)) + "\n";
  const std::vector<Point>& offsets = builtin.moves.offsets();
  for (std::size_t i = 1; i < route->size(); ++i) {
    const auto move = std::ranges::find(offsets, (*route)[i] - (*route)[i - 1]);
    text += builtin.route_letters.at(static_cast<std::size_t>(move - offsets.begin()));
  }
  return text;
}

std::string shortest_path_answer(const Builtin& builtin, const Case& test_case) {
  const Grid<Cell>& grid = test_case.grid;
  const Point from = builtin.from.only_cell(test_case);
  const Point to = builtin.to.only_cell(test_case);
  const Among passable{builtin.through};
  if (!builtin.route_letters.empty()) return route_answer(builtin, test_case, from, to);
  if (builtin.count == Builtin::Count::length) {
    const auto length =
        gridjudge::cheapest_cost(grid, from, to, builtin.moves, passable, gridjudge::straight_line);
    return length ? fmt::format("{:.8f}", *length) : *builtin.unreachable;
  }
  const int budget = builtin.budget_for(test_case);
  const std::optional<int> moves =
      budget == 0     ? gridjudge::shortest_distance(grid, from, to, builtin.moves, passable)
      : builtin.jumps ? gridjudge::shortest_distance_with_jumps(grid, from, to, builtin.moves, passable,
                                                                *builtin.jumps, budget)
                      : gridjudge::shortest_distance_with_breaks(grid, from, to, builtin.moves, passable,
                                                                 Among{builtin.breakable}, budget);
  return moves ? std::to_string(*moves + (builtin.count == Builtin::Count::cells ? 1 : 0))
               : *builtin.unreachable;
}

std::string cheapest_path_answer(const Builtin& builtin, const Case& test_case) {
  const auto cost = [&](Cell cell) {
    return builtin.costs.empty() ? cell : builtin.costs[static_cast<std::size_t>(cell)];
  };
  const Point from = builtin.from.only_cell(test_case);
  const auto total = gridjudge::cheapest_cost(test_case.grid, from, builtin.to.only_cell(test_case),
                                              builtin.moves, Among{builtin.through}, cost);
  return total ? std::to_string(*total + (builtin.start_paid ? cost(test_case.grid[from]) : 0))
               : *builtin.unreachable;
}

std::string components_answer(const Builtin& builtin, const Grid<Cell>& grid) {
  std::vector<std::size_t> sizes =
      builtin.by_equality ? gridjudge::regions(grid, builtin.moves).sizes
                          : gridjudge::components(grid, builtin.moves, Among{builtin.through}).sizes;
  std::ranges::sort(sizes);
  std::vector<std::string> parts;
  for (const Builtin::Fact fact : builtin.report) {
    if (fact == Builtin::Fact::count) parts.push_back(std::to_string(sizes.size()));
    if (fact == Builtin::Fact::largest) parts.push_back(std::to_string(sizes.empty() ? 0 : sizes.back()));
    if (fact != Builtin::Fact::sizes) continue;
    for (const std::size_t size : sizes) parts.push_back(std::to_string(size));
  }
  return join(parts, builtin.separator);
}

gridjudge::Spread spread_of(const Builtin& builtin, const Case& test_case) {
  if (!builtin.from.point)
    return gridjudge::spread(test_case.grid, Among{builtin.from.cells}, builtin.moves,
                             Among{builtin.through});
  constexpr Cell source = INT32_MIN;  // which no alphabet has
  Grid<Cell> marked = test_case.grid;
  marked[builtin.from.only_cell(test_case)] = source;
  return gridjudge::spread(marked, Among{CellSet::only(source)}, builtin.moves, Among{builtin.through});
}

std::string spread_answer(const Builtin& builtin, const Case& test_case) {
  const gridjudge::Spread spread = spread_of(builtin, test_case);
  if (spread.unreached > 0 && builtin.unreachable) return *builtin.unreachable;
  std::vector<std::string> parts;
  for (const Builtin::Fact fact : builtin.report) {
    if (fact == Builtin::Fact::steps) parts.push_back(std::to_string(spread.last_step));
    if (fact == Builtin::Fact::unreached) parts.push_back(std::to_string(spread.unreached));
    if (fact == Builtin::Fact::reached) {
      parts.push_back(std::to_string(std::ranges::count_if(spread.step, [](int step) { return step >= 0; })));
    }
  }
  return join(parts, builtin.separator);
}

std::string flood_fill_answer(const Builtin& builtin, const GridFormat& format, const Case& test_case) {
  Grid<Cell> grid = test_case.grid;
  const auto paint =
      static_cast<Cell>(format.alphabet.numbers ? std::stoi(builtin.paint) : format.alphabet.all().size());
  gridjudge::flood_fill(grid, builtin.from.only_cell(test_case), builtin.moves, paint);
  std::string text = print_grid(format, grid, builtin.paint);
  text.pop_back();
  return text;
}

std::string answer_to_case(const Builtin& builtin, const InputFormat& format, const Case& test_case) {
  const Grid<Cell>& grid = test_case.grid;
  const Among passable{builtin.through};
  switch (builtin.kind) {
    case Builtin::Kind::reachable: {
      const Point from = builtin.from.only_cell(test_case);
      const bool found =
          gridjudge::reachable(grid, from, builtin.to.only_cell(test_case), builtin.moves, passable);
      return found ? builtin.reachable : *builtin.unreachable;
    }
    case Builtin::Kind::area:
      return std::to_string(
          gridjudge::area(grid, builtin.from.only_cell(test_case), builtin.moves, passable));
    case Builtin::Kind::components: return components_answer(builtin, grid);
    case Builtin::Kind::shortest_path: return shortest_path_answer(builtin, test_case);
    case Builtin::Kind::cheapest_path: return cheapest_path_answer(builtin, test_case);
    case Builtin::Kind::spread: return spread_answer(builtin, test_case);
    case Builtin::Kind::flood_fill: break;
  }
  return flood_fill_answer(builtin, format.grid, test_case);
}

}  // namespace

std::string solve(const Builtin& builtin, const InputFormat& format, const Instance& instance) {
  std::string text;
  for (std::size_t i = 0; i < instance.cases.size(); ++i) {
    const std::string pattern = replace_all(builtin.output, "{case}", std::to_string(i + 1));
    text += replace_all(pattern, "{answer}", answer_to_case(builtin, format, instance.cases[i])) + "\n";
  }
  return text;
}

}  // namespace judge
