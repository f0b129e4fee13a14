// Usage: gen ROUNDS LEFT SEED. Prints a case that bursts for exactly ROUNDS rounds and ends with LEFT beads.
// It works backwards from the end, and pushes in four beads whose bursting gives the case that it had before.
#include <cstdint>
#include <iostream>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include "beads.hpp"

namespace {

using namespace gridjudge;

// Uses the engine's own numbers, since the standard distributions differ between libraries.
int below(int limit, std::mt19937_64& random) {
  return static_cast<int>(random() % static_cast<std::uint64_t>(limit));
}

char any_colour(std::mt19937_64& random) { return "RGBPY"[below(5, random)]; }

// Lifts the beads from this cell upwards. It fails if the cell is outside the case or its column is full.
bool push_in(Beads& beads, Point at, char bead) {
  if (!beads.contains(at) || beads[{0, at.col}] != no_bead) return false;
  for (; at.row >= 0; --at.row) std::swap(bead, beads[at]);
  settle(beads);
  return true;
}

std::optional<Beads> one_round_earlier(const Beads& beads, std::mt19937_64& random) {
  for (int attempt = 0; attempt < 300; ++attempt) {
    Beads earlier = beads;
    const char colour = any_colour(random);
    Point at{below(case_shape.rows, random), below(case_shape.cols, random)};
    int added = 0;
    for (; added < 4 && push_in(earlier, at, colour); ++added) at.col += below(3, random) - 1;
    if (added < 4) continue;
    Beads after = earlier;
    burst(after);
    settle(after);
    if (after == beads) return earlier;
  }
  return std::nullopt;
}

std::optional<Beads> build(int rounds, int left, std::mt19937_64& random) {
  std::optional<Beads> beads = Beads(case_shape, no_bead);
  while (left > 0) {
    const Point top{0, below(case_shape.cols, random)};
    if (push_in(*beads, top, any_colour(random))) --left;
  }
  if (!burst(*beads).empty()) return std::nullopt;
  for (; rounds > 0 && beads; --rounds) beads = one_round_earlier(*beads, random);
  return beads;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: gen ROUNDS LEFT SEED\n";
    return 2;
  }
  std::mt19937_64 random(std::stoull(argv[3]));
  std::optional<Beads> beads;
  while (!beads) beads = build(std::stoi(argv[1]), std::stoi(argv[2]), random);
  for (int row = 0; row < case_shape.rows; ++row) {
    for (int col = 0; col < case_shape.cols; ++col) std::cout << (*beads)[{row, col}];
    std::cout << '\n';
  }
}
