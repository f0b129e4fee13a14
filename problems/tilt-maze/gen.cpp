// Usage: gen ROWS COLS TILTS SEED. Prints a deck that needs exactly TILTS tilts, even if that is over the
// limit. Random decks seldom need many, so it makes small changes and keeps those that take it no further
// from the target.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include "tilts.hpp"

namespace {

using namespace gridjudge;

// Uses the engine's own numbers, since the standard distributions differ between libraries.
Point inner_cell(Shape shape, std::mt19937_64& random) {
  const auto inner = [&](int side) {
    return 1 + static_cast<int>(random() % static_cast<std::uint64_t>(side - 2));
  };
  return {inner(shape.rows), inner(shape.cols)};
}

std::optional<Grid<char>> climb(Shape shape, int target, std::mt19937_64& random) {
  Grid<char> deck(shape, '#');
  for (int row = 1; row < shape.rows - 1; ++row) {
    for (int col = 1; col < shape.cols - 1; ++col) deck[{row, col}] = '.';
  }
  for (const char symbol : {'O', 'R', 'B'}) {
    Point at = inner_cell(shape, random);
    while (deck[at] != '.') at = inner_cell(shape, random);
    deck[at] = symbol;
  }

  int miss = target;
  for (int change = 0; change < 3000; ++change) {
    Grid<char> trial = deck;
    char& cell = trial[inner_cell(shape, random)];
    if ((cell == '.' || cell == '#') && random() % 2 == 0) {
      cell = cell == '.' ? '#' : '.';
    } else {
      std::swap(cell, trial[inner_cell(shape, random)]);
    }
    const int trial_miss = std::abs(fewest_tilts(trial).value_or(0) - target);
    if (trial_miss == 0) return trial;
    if (trial_miss > miss) continue;
    miss = trial_miss;
    deck = std::move(trial);
  }
  return std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 5) {
    std::cerr << "usage: gen ROWS COLS TILTS SEED\n";
    return 2;
  }
  const Shape shape{std::stoi(argv[1]), std::stoi(argv[2])};
  std::mt19937_64 random(std::stoull(argv[4]));
  std::optional<Grid<char>> deck;
  while (!deck) deck = climb(shape, std::stoi(argv[3]), random);

  std::cout << shape.rows << ' ' << shape.cols << '\n';
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) std::cout << (*deck)[{row, col}];
    std::cout << '\n';
  }
}
