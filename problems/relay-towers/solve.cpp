// Counts the routes of the message. It is also the promise, so it fails if there are too many.
#include <cstdint>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> towers(Shape{side, side});
  for (int& range : towers) std::cin >> range;

  const auto next = [&](Point from, auto visit) {
    for (const Point to : {from + Point{0, towers[from]}, from + Point{towers[from], 0}}) {
      if (to != from && towers.contains(to)) visit(to);
    }
  };
  const Grid<std::uint64_t> routes = route_counts(towers.shape(), {0, 0}, next);
  const Point last{side - 1, side - 1};
  if (routes[last] >= std::uint64_t{1} << 63) {
    std::cerr << "there are more than 2^63 - 1 routes\n";
    return 1;
  }
  std::cout << routes[last] << '\n';
  Drawing drawing;
  drawing.counts(routes);
  drawing.mark(last);
  drawing.says("Numbers are the routes from the first tower. The last tower is in brackets.",
               "숫자는 첫 탑에서 그 탑까지 가는 경로의 수입니다. 대괄호는 마지막 탑입니다.");
}
