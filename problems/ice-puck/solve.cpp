// A breadth-first search in which one move is a whole slide.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>
#include <gridjudge/state_search.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> rink(shape);
  Point start;
  for (std::size_t cell = 0; cell < rink.size(); ++cell) {
    std::cin >> rink[cell];
    if (rink[cell] == 'R') start = rink.point(cell);
  }

  const Moves moves = Moves::orthogonal();
  const auto is_ice = [](char cell) { return cell != 'D'; };
  const auto on_target = [&](State state) { return rink[state.at] == 'G'; };
  const auto hits = [&](State state, auto visit) {
    for (const Point step : moves.offsets()) visit({ray_end(rink, state.at, step, is_ice)});
  };
  const auto stops = shortest_route_with_state(shape, 1, {start}, on_target, hits);
  std::cout << (stops ? static_cast<int>(stops->size()) - 1 : -1) << '\n';

  Drawing drawing;
  if (!drawing) return 0;
  if (!stops) {
    drawing.steps(distance_map_with_state(shape, 1, {start}, hits));
    drawing.says("The puck can stop only on the numbered cells, after that many hits.",
                 "퍽은 숫자가 적힌 칸에만 멈출 수 있습니다. 숫자는 친 횟수입니다.");
    return 0;
  }
  for (std::size_t hit = 0; hit < stops->size(); ++hit) {
    drawing.frame();
    drawing.piece((*stops)[hit].at, "o");
    if (hit > 0) drawing.highlight((*stops)[hit - 1].at, (*stops)[hit].at);
    drawing.caption("Hits so far: " + std::to_string(hit) + ".",
                    "지금까지 " + std::to_string(hit) + "번 쳤습니다.");
  }
}
