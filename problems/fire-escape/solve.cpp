// An edge cell is a way out if the jackrabbit gets there before the fire. The cells on the way need no check:
// fire that reached one of them in time could follow the same route to the edge.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/spread.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> prairie(shape);
  for (char& cell : prairie) std::cin >> cell;

  const auto minutes_from = [&](char source) {
    const auto is_source = [source](char cell) { return cell == source; };
    return spread(prairie, is_source, Moves::orthogonal(), [](char cell) { return cell != '#'; }).step;
  };
  const Grid<int> fire = minutes_from('F');
  const Grid<int> rabbit = minutes_from('J');

  int best = -1;
  for (std::size_t cell = 0; cell < prairie.size(); ++cell) {
    const Point at = prairie.point(cell);
    const bool on_edge = at.row == 0 || at.row == shape.rows - 1 || at.col == 0 || at.col == shape.cols - 1;
    const bool in_time = rabbit[at] >= 0 && (fire[at] < 0 || rabbit[at] < fire[at]);
    if (on_edge && in_time && (best < 0 || rabbit[at] < best)) best = rabbit[at];
  }
  std::cout << (best < 0 ? "IMPOSSIBLE" : std::to_string(best + 1)) << '\n';
}
