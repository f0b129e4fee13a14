// The numbers of any two islands differ in some bit. So one search for each bit, from the islands that have
// it to those that do not, covers every pair. A route over a third island is never the shortest, so land need
// not be avoided.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <limits>

#include <gridjudge/components.hpp>
#include <gridjudge/spread.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> forest(Shape{side, side});
  for (int& cell : forest) std::cin >> cell;

  const Moves moves = Moves::orthogonal();
  const Components islands = components(forest, moves, [](int cell) { return cell == 1; });
  int best = std::numeric_limits<int>::max();
  for (int bit = 1; bit < static_cast<int>(islands.count()); bit *= 2) {
    const auto has_bit = [bit](int label) { return label >= 0 && (label & bit) != 0; };
    const Grid<int> distance = spread(islands.label, has_bit, moves, any_cell).step;
    for (std::size_t cell = 0; cell < forest.size(); ++cell) {
      if (forest[cell] == 1 && distance[cell] > 0) best = std::min(best, distance[cell] - 1);
    }
  }
  std::cout << best << '\n';
}
