// Computes the most litter from each cell to the last one. A diagonal move only skips a cell, so it never
// helps.
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> best(shape);
  for (int& litter : best) std::cin >> litter;

  const auto best_move = [&](Point from) {
    const Point right = from + Point{0, 1};
    const Point down = from + Point{1, 0};
    return !best.contains(down) || (best.contains(right) && best[right] >= best[down]) ? right : down;
  };
  for (std::size_t cell = best.size() - 1; cell-- > 0;) best[cell] += best[best_move(best.point(cell))];
  std::cout << best[Point{}] << '\n';

  if (Drawing drawing; drawing) {
    for (Point at; best.contains(at); at = best_move(at)) drawing.route({at});
    drawing.says("The arrows show a route that collects the most litter.",
                 "화살표는 쓰레기를 가장 많이 줍는 경로입니다.");
  }
}
