// Counts the routes along falling pressure. It is also the promise, so it fails if there are too many.
#include <cstdint>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> station(shape);
  for (int& pressure : station) std::cin >> pressure;

  const Moves moves = Moves::orthogonal();
  const auto next = [&](Point from, auto visit) {
    const auto is_lower = [&](int pressure) { return pressure < station[from]; };
    for_each_move(station, from, moves, is_lower, visit);
  };
  const Grid<std::uint64_t> routes = route_counts(shape, {0, 0}, next);
  const Point pod{shape.rows - 1, shape.cols - 1};
  if (routes[pod] > 1'000'000'000) {
    std::cerr << "there are more than 1,000,000,000 routes\n";
    return 1;
  }
  std::cout << routes[pod] << '\n';
  Drawing drawing;
  drawing.counts(routes);
  drawing.mark(pod);
  drawing.says("Numbers are the routes from the first room. The escape pod is in brackets.",
               "숫자는 출발하는 방에서 그 방까지 가는 경로의 수입니다. 대괄호는 탈출선입니다.");
}
