// Usage: gen SIDE PATTERNS MOVES SEED. Prints a rack whose columns have random heights, and random moves.
#include <cstdint>
#include <iostream>
#include <random>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 5) {
    std::cerr << "usage: gen SIDE PATTERNS MOVES SEED\n";
    return 2;
  }
  const std::uint64_t side = std::stoull(argv[1]);
  const std::uint64_t patterns = std::stoull(argv[2]);
  const int moves = std::stoi(argv[3]);
  // Uses the engine's own numbers, since the standard distributions differ between libraries.
  std::mt19937_64 random(std::stoull(argv[4]));
  std::vector<std::uint64_t> top_rows(side);
  for (std::uint64_t& top : top_rows) top = random() % (side + 1);

  std::cout << side << ' ' << moves << '\n';
  for (std::uint64_t row = 0; row < side; ++row) {
    for (std::uint64_t col = 0; col < side; ++col) {
      std::cout << (row < top_rows[col] ? 0 : 1 + random() % patterns) << (col + 1 < side ? ' ' : '\n');
    }
  }
  for (int move = 1; move <= moves; ++move) std::cout << 1 + random() % side << (move < moves ? ' ' : '\n');
}
