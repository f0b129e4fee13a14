// The numbers of any two islands differ in some bit. So one search for each bit, from the islands that have
// it to those that do not, covers every pair. A route over a third island is never the shortest, so land need
// not be avoided.
#include <cstddef>
#include <iostream>
#include <limits>
#include <string>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/shortest_path.hpp>
#include <gridjudge/spread.hpp>

namespace {

using namespace gridjudge;

// `shore` is the dry cell at one end of a shortest bridge, which takes `ants`.
void draw(Drawing& drawing, const Grid<int>& island, Point shore, int ants) {
  const Moves moves = Moves::orthogonal();
  const Grid<int> distance = distance_map(island, shore, moves, any_cell);
  Point far_shore;
  for (std::size_t cell = 0; cell < island.size(); ++cell) {
    const bool other_island = island[cell] >= 0 && island[cell] != island[shore];
    if (other_island && distance[cell] == ants + 1) far_shore = island.point(cell);
  }
  const Route bridge = *shortest_route(island, shore, far_shore, moves, any_cell);
  drawing.groups(island);
  drawing.route(bridge);
  for (const Point cell : bridge) {
    if (island[cell] < 0) drawing.mark(cell);
  }
  const std::string count = std::to_string(ants);
  drawing.says(
      "Letters are the islands. The arrows cross a shortest bridge, with an ant on each cell in brackets: " +
          count + " in all.",
      "알파벳은 섬이고, 화살표는 가장 짧은 다리를 건너는 길입니다. 대괄호로 표시한 물 칸마다 한 마리씩, "
      "개미 " +
          count + "마리가 필요합니다.");
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  Grid<int> forest(Shape{side, side});
  for (int& cell : forest) std::cin >> cell;

  const Moves moves = Moves::orthogonal();
  const Components islands = components(forest, moves, [](int cell) { return cell == 1; });
  int best = std::numeric_limits<int>::max();
  std::size_t shore = 0;
  for (int bit = 1; bit < static_cast<int>(islands.count()); bit *= 2) {
    const auto has_bit = [bit](int label) { return label >= 0 && (label & bit) != 0; };
    const Grid<int> distance = spread(islands.label, has_bit, moves, any_cell).step;
    for (std::size_t cell = 0; cell < forest.size(); ++cell) {
      if (forest[cell] != 1 || distance[cell] == 0 || distance[cell] - 1 >= best) continue;
      best = distance[cell] - 1;
      shore = cell;
    }
  }
  std::cout << best << '\n';
  if (Drawing drawing; drawing) draw(drawing, islands.label, forest.point(shore), best);
}
