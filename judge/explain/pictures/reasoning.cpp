#include "explain/pictures/reasoning.hpp"

#include <algorithm>

#include <gridjudge/cheapest_path.hpp>
#include <gridjudge/shortest_path.hpp>

#include "explain/pictures/output_panels.hpp"
#include "render/pictures/frames/simulation.hpp"
#include "testset/builtins/portable/cheapest_path.hpp"
#include "testset/builtins/portable/components.hpp"
#include "testset/builtins/portable/spread.hpp"

namespace judge {
namespace {

constexpr std::size_t most_cases_drawn = 3;

template <class Number>
Overlay numbered(Overlay::Kind kind, const Grid<Number>& numbers, Message caption, double added = 0) {
  Overlay overlay{kind, Grid<double>(numbers.shape()), {}, {}, std::move(caption)};
  std::ranges::transform(numbers, overlay.numbers.begin(), [&](Number number) {
    return number < 0 ? -1 : static_cast<double>(number) + added;
  });
  return overlay;
}

void add_route(Overlay& overlay, std::optional<Route> route, const Message& which) {
  overlay.caption = message("text.then", overlay.caption, route ? which : message("reasoning.no_route"));
  overlay.route = std::move(route).value_or(Route());
}

template <class Cost>
Overlay cost_reasoning(const Builtin& builtin, const builtins::Query& query, const Cost& cost,
                       Message caption, double added) {
  Overlay overlay = numbered(
      Overlay::Kind::steps, gridjudge::cost_map(query.grid, query.from, builtin.moves, builtin.through, cost),
      std::move(caption), added);
  const auto priced =
      gridjudge::cheapest_route(query.grid, query.from, query.to, builtin.moves, builtin.through, cost);
  add_route(overlay, priced ? std::optional(priced->route) : std::nullopt, message("reasoning.best_route"));
  return overlay;
}

Overlay moves_reasoning(const Builtin& builtin, const builtins::Query& query) {
  const auto& [grid, from, to, budget] = query;
  const builtins::Cells& passable = builtin.through;
  const builtins::Cells& breakable = builtin.breakable;
  const bool counts_cells = builtin.count == Builtin::Count::cells;
  Overlay overlay = numbered(
      Overlay::Kind::steps,
      builtin.jumps
          ? gridjudge::distance_map_with_jumps(grid, from, builtin.moves, passable, *builtin.jumps, budget)
          : gridjudge::distance_map_with_breaks(grid, from, builtin.moves, passable, breakable, budget),
      counts_cells ? message("reasoning.cells") : message("reasoning.moves"), counts_cells ? 1 : 0);
  for (std::size_t index = 0; index < grid.size(); ++index) {
    if (!passable(grid[index])) overlay.numbers[index] = -1;
  }
  add_route(overlay,
            builtin.jumps ? gridjudge::shortest_route_with_jumps(grid, from, to, builtin.moves, passable,
                                                                 *builtin.jumps, budget)
                          : gridjudge::shortest_route_with_breaks(grid, from, to, builtin.moves, passable,
                                                                  breakable, budget),
            message("reasoning.best_route"));
  // The route may reach a cell later than the shortest route to that cell does, to save breaks or jumps.
  const Route& route = overlay.route;
  for (std::size_t i = 0; i < route.size(); ++i) {
    overlay.numbers[route[i]] = static_cast<double>(i) + (counts_cells ? 1 : 0);
    if (i > 0 && (!passable(grid[route[i]]) ||
                  std::ranges::count(builtin.moves.offsets(), route[i] - route[i - 1]) == 0))
      overlay.marks.push_back(route[i]);
  }
  if (!overlay.marks.empty())
    overlay.caption = message("text.then", overlay.caption,
                              builtin.jumps ? message("reasoning.jumped") : message("reasoning.broken"));
  return overlay;
}

Overlay route_reasoning(const Builtin& builtin, const builtins::Query& query) {
  if (builtin.has_costs())
    return cost_reasoning(builtin, query, builtins::CellCost{builtin}, message("reasoning.costs"),
                          static_cast<double>(builtins::start_cost(builtin, query.grid[query.from])));
  if (builtin.count == Builtin::Count::length)
    return cost_reasoning(builtin, query, gridjudge::straight_line, message("reasoning.lengths"), 0);
  return moves_reasoning(builtin, query);
}

// Without `through`, a flood stays on cells that are equal to the start.
Overlay flood_reasoning(const Builtin& builtin, const builtins::Query& query) {
  const builtins::Cells through = builtin.definition->has_key("through")
                                      ? builtin.through
                                      : portable_cells(CellSet::only(query.grid[query.from]));
  return numbered(Overlay::Kind::steps,
                  gridjudge::distance_map(query.grid, query.from, builtin.moves, through),
                  message("reasoning.reached"));
}

Overlay spread_reasoning(const Builtin& builtin, const builtins::Query& query) {
  Overlay overlay =
      numbered(Overlay::Kind::steps, builtins::find_spread(builtin, query).step, message("reasoning.days"));
  for (std::size_t index = 0; index < query.grid.size(); ++index) {
    if (overlay.numbers[index] < 0 && builtin.through.has(query.grid[index]))
      overlay.marks.push_back(query.grid.point(index));
  }
  if (!overlay.marks.empty())
    overlay.caption = message("text.then", overlay.caption, message("reasoning.never"));
  return overlay;
}

CellSet all_but(std::int64_t plain, const Alphabet& alphabet) {
  const Interval all = alphabet.all().parts[0];
  return {{{all.low, plain - 1}, {plain + 1, all.high}}};
}

// Empty unless the reference is a program.
std::string reference_drawing(const SolutionRunner& runner, const InstanceEditor& editor,
                              const Case& test_case) {
  const Tool* reference = std::get_if<Tool>(&runner.problem().reference);
  if (reference == nullptr) return "";
  const std::string input = editor.input_of(editor.alone(test_case)).text;
  return drawing_in(runner.tests().tools().run_with_drawing(*runner.take_slot(), *reference, input));
}

}  // namespace

Overlay reasoning_of(const Builtin& builtin, const Case& test_case) {
  const builtins::Query query = builtin.query_for(test_case);
  switch (builtin.search()) {
    case builtins::Search::flood: return flood_reasoning(builtin, query);
    case builtins::Search::route: return route_reasoning(builtin, query);
    case builtins::Search::spread: return spread_reasoning(builtin, query);
    case builtins::Search::components:
      return numbered(Overlay::Kind::groups, builtins::find_components(builtin, query.grid).label,
                      message("reasoning.groups"));
    case builtins::Search::other: break;
  }
  return {};
}

Overlay reasoning_on(const SolutionRunner& runner, const InstanceEditor& editor, const Case& test_case) {
  if (const Builtin* builtin = std::get_if<Builtin>(&runner.problem().reference))
    return reasoning_of(*builtin, test_case);
  return read_overlay(reference_drawing(runner, editor, test_case), test_case.grid.shape());
}

CellSet walls_of(const Alphabet& alphabet, const Builtin* builtin) {
  const bool has_through = builtin != nullptr && builtin->definition->has_key("through");
  CellSet walls;
  for (Cell cell = 0; cell < std::ssize(alphabet.symbols); ++cell) {
    if (has_through
            ? !builtin->through.has(cell) && !builtin->from.cells.has(cell) && !builtin->to.cells.has(cell)
            : alphabet.role_of(cell) == "wall")
      walls.parts.push_back({cell, cell});
  }
  return walls;
}

Picture plain_picture(const Spec& spec, const Builtin* builtin, const Case& test_case) {
  const GridFormat& format = spec.format->grid;
  return picture_of(spec, test_case, walls_of(format.alphabet, builtin),
                    all_but(neutral_cell_of(format, builtin), format.alphabet));
}

Picture picture_with_reasoning(const SolutionRunner& runner, const InstanceEditor& editor,
                               const Case& test_case) {
  const Problem& problem = runner.problem();
  const Builtin* builtin = std::get_if<Builtin>(&problem.reference);
  Picture picture = plain_picture(problem.spec, builtin, test_case);
  const std::string drawing = reference_drawing(runner, editor, test_case);
  picture.simulation = simulation_of(drawing, problem.spec, test_case, picture);
  if (!problem.spec.format->has_main_grid()) {
    picture.notes.push_back(read_overlay(drawing, test_case.grid.shape()).caption);
    return picture;
  }
  Panel reasoning_panel = picture.panels[0];
  reasoning_panel.title = message("picture.reference");
  reasoning_panel.overlay =
      builtin != nullptr ? reasoning_of(*builtin, test_case) : read_overlay(drawing, test_case.grid.shape());
  const Overlay& overlay = reasoning_panel.overlay;
  if (overlay.kind == Overlay::Kind::none && overlay.route.empty() && overlay.marks.empty()) {
    picture.panels[0].overlay.caption = overlay.caption;
  } else {
    picture.panels.push_back(std::move(reasoning_panel));
  }
  return picture;
}

std::vector<Picture> pictures_of(const SolutionRunner& runner, const InstanceEditor& editor,
                                 const ObservedRun& observed) {
  const std::vector<Case>& cases = observed.input.instance.cases;
  std::vector<Picture> pictures;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (cases.size() > most_cases_drawn && &cases[i] != &largest_case(observed.input.instance)) continue;
    Picture& picture = pictures.emplace_back(picture_with_reasoning(runner, editor, cases[i]));
    if (cases.size() > 1) picture.title = message("picture.case", i + 1, cases.size());
    if (cases.size() == 1) add_output_panels(runner.problem(), observed, picture);
  }
  return pictures;
}

}  // namespace judge
