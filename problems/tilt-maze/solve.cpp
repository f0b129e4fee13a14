#include <iostream>
#include <optional>

#include "tilts.hpp"

int main() {
  constexpr int most_tilts = 10;
  gridjudge::Shape shape;
  std::cin >> shape.rows >> shape.cols;
  gridjudge::Grid<char> deck(shape);
  for (char& cell : deck) std::cin >> cell;
  const std::optional<int> tilts = fewest_tilts(deck);
  std::cout << (tilts && *tilts <= most_tilts ? *tilts : -1) << '\n';
}
