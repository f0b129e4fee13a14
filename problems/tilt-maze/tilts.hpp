// The search that the reference and the generator share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include <gridjudge/moves.hpp>
#include <gridjudge/state_search.hpp>

// The states along a shortest way, however long, to drop the red buoy alone: the start, then one for each
// tilt. A state's cell is the red buoy's, and its extra is the number of the blue buoy's cell.
inline std::optional<std::vector<gridjudge::State>> shortest_way(const gridjudge::Grid<char>& deck) {
  using namespace gridjudge;
  const auto find = [&](char symbol) {
    return deck.point(static_cast<std::size_t>(std::ranges::find(deck, symbol) - deck.begin()));
  };
  const Point hatch = find('O');
  const auto roll = [&](Point at, Point way, Point other) {
    while (at != hatch && deck[at + way] != '#' && (at + way != other || other == hatch)) at = at + way;
    return at;
  };

  const auto state_of = [&](Point red, Point blue) { return State{red, static_cast<int>(deck.index(blue))}; };
  const Moves moves = Moves::orthogonal();
  const auto next = [&](State state, auto visit) {
    for (const Point way : moves.offsets()) {
      Point blue = deck.point(static_cast<std::size_t>(state.extra));
      Point red = roll(state.at, way, blue);
      blue = roll(blue, way, red);
      red = roll(red, way, blue);  // the blue buoy may have been in its way
      if (blue != hatch) visit(state_of(red, blue));
    }
  };
  const auto is_goal = [&](State state) { return state.at == hatch; };
  return shortest_route_with_state(deck.shape(), static_cast<int>(deck.size()),
                                   state_of(find('R'), find('B')), is_goal, next);
}

inline std::optional<int> fewest_tilts(const gridjudge::Grid<char>& deck) {
  const auto states = shortest_way(deck);
  if (!states) return std::nullopt;
  return static_cast<int>(states->size()) - 1;
}
