// Tries every three healthy beds, and counts those that the virus then leaves.
#include <algorithm>
#include <cstddef>
#include <iostream>

#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

constexpr int healthy = 0;
constexpr int paved = 1;
constexpr int infected = 2;

// The most beds saved by paving `left` more, none of them before the cell numbered `first`.
std::size_t most_saved(Grid<int>& beds, std::size_t first, int left) {
  const auto is_healthy = [](int cell) { return cell == healthy; };
  const auto is_infected = [](int cell) { return cell == infected; };
  if (left == 0) return spread(beds, is_infected, Moves::orthogonal(), is_healthy).unreached;
  std::size_t best = 0;
  for (std::size_t cell = first; cell < beds.size(); ++cell) {
    if (beds[cell] != healthy) continue;
    beds[cell] = paved;
    best = std::max(best, most_saved(beds, cell + 1, left - 1));
    beds[cell] = healthy;
  }
  return best;
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> beds(shape);
  for (int& cell : beds) std::cin >> cell;
  std::cout << most_saved(beds, 0, 3) << '\n';
}
