// Usage: gen N L rows|cols SEED. Prints a plain in which each row, or each column, is made of runs that have
// just enough room for their locks. About half of them then get one fault.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <random>
#include <string>
#include <vector>

namespace {

// Uses the engine's own numbers, since the standard distributions differ between libraries.
std::vector<int> canal(std::size_t side, std::size_t lock, std::mt19937_64& random) {
  std::vector<int> heights;
  const std::size_t fault_at = random() % (2 * side);
  int height = 1 + static_cast<int>(random() % 10);
  bool came_down = false;
  while (heights.size() < side) {
    const bool goes_up = height == 1 || (height < 10 && random() % 2 == 0);
    const std::size_t needed = (came_down ? lock : 0) + (goes_up ? lock : 0);
    std::size_t length = std::max<std::size_t>(1, needed + random() % 2);
    int step = 1;
    if (heights.size() <= fault_at && fault_at < heights.size() + length) {
      if (needed > 1 && random() % 4 != 0) {
        length = needed - 1;
      } else {
        step = 2;
      }
    }
    // The last run goes on to the edge, so that a lock which does not fit there is not the usual fault.
    if (heights.size() + length + lock > side + random() % 2) length = side;
    heights.insert(heights.end(), length, height);
    height = std::clamp(goes_up ? height + step : height - step, 1, 10);
    came_down = !goes_up;
  }
  return heights;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::size_t side = std::stoul(argv[1]);
  const bool rows = std::string(argv[3]) == "rows";
  std::mt19937_64 random(std::stoull(argv[4]));
  std::vector<std::vector<int>> canals(side);
  for (auto& heights : canals) heights = canal(side, std::stoul(argv[2]), random);
  std::cout << side << ' ' << argv[2] << '\n';
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t col = 0; col < side; ++col) {
      std::cout << (rows ? canals[row][col] : canals[col][row]) << (col + 1 < side ? ' ' : '\n');
    }
  }
}
