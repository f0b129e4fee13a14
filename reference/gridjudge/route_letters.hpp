// A route of orthogonal moves as text, with one of the letters U, D, L and R for each move.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>

namespace gridjudge {

namespace detail {

// In the order of Moves::orthogonal().
inline constexpr std::string_view orthogonal_letters = "UDLR";

}  // namespace detail

// The letters of a route's moves. Throws std::invalid_argument if a move is not orthogonal. O(moves).
inline std::string route_letters(const Route& route) {
  const Moves moves = Moves::orthogonal();
  std::string letters;
  for (std::size_t step = 1; step < route.size(); ++step) {
    const auto move = std::ranges::find(moves.offsets(), route[step] - route[step - 1]);
    if (move == moves.offsets().end()) {
      throw std::invalid_argument("move " + std::to_string(step) + " of the route is not orthogonal");
    }
    letters += detail::orthogonal_letters[static_cast<std::size_t>(move - moves.offsets().begin())];
  }
  return letters;
}

// The route that starts at `from` and follows the letters, or std::nullopt if one of them is not a move.
// Its cells may be outside any grid. O(letters).
inline std::optional<Route> follow_letters(Point from, std::string_view letters) {
  const Moves moves = Moves::orthogonal();
  Route route{from};
  for (const char letter : letters) {
    const std::size_t move = detail::orthogonal_letters.find(letter);
    if (move == std::string_view::npos) return std::nullopt;
    route.push_back(route.back() + moves.offsets()[move]);
  }
  return route;
}

}  // namespace gridjudge
