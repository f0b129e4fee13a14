// Finds the day on which each cell melts, and then the first day with a route by binary search.
#include <cstddef>
#include <iostream>
#include <vector>

#include <gridjudge/spread.hpp>
#include <gridjudge/traversal.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> lake(shape);
  std::vector<Point> landings;
  for (std::size_t cell = 0; cell < lake.size(); ++cell) {
    std::cin >> lake[cell];
    if (lake[cell] == 'L') landings.push_back(lake.point(cell));
  }

  const Moves moves = Moves::orthogonal();
  const Spread thaw = spread(lake, [](char cell) { return cell != 'X'; }, moves, any_cell);
  int low = 0;
  int high = thaw.last_step;
  while (low < high) {
    const int day = (low + high) / 2;
    if (reachable(thaw.step, landings[0], landings[1], moves, [day](int melts) { return melts <= day; })) {
      high = day;
    } else {
      low = day + 1;
    }
  }
  std::cout << low << '\n';
}
