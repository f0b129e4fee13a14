// Tries every choice of exactly M sockets, since another socket never makes a cable longer.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>

namespace {

using namespace gridjudge;

int cable_length(Point booth, const std::vector<Point>& sockets) {
  int least = std::numeric_limits<int>::max();
  for (const Point socket : sockets) {
    least = std::min(least, std::abs(booth.row - socket.row) + std::abs(booth.col - socket.col));
  }
  return least;
}

}  // namespace

int main() {
  int side = 0;
  std::size_t count = 0;
  std::cin >> side >> count;
  Grid<int> hall(Shape{side, side});
  for (int& cell : hall) std::cin >> cell;
  const std::vector<Point> booths = cells_where(hall, [](int cell) { return cell == 1; });
  const std::vector<Point> sockets = cells_where(hall, [](int cell) { return cell == 2; });

  int least = std::numeric_limits<int>::max();
  std::vector<Point> best;
  for_each_choice(sockets, count, [&](const std::vector<Point>& chosen) {
    int total = 0;
    for (const Point booth : booths) total += cable_length(booth, chosen);
    if (total >= least) return;
    least = total;
    best = chosen;
  });
  std::cout << least << '\n';

  if (Drawing drawing; drawing) {
    Grid<int> lengths(hall.shape(), -1);
    for (const Point booth : booths) lengths[booth] = cable_length(booth, best);
    drawing.steps(lengths);
    for (const Point socket : best) drawing.mark(socket);
    drawing.says("Switch on the sockets in brackets. Each booth shows the length of its cable.",
                 "대괄호로 표시한 콘센트를 켭니다. 각 부스의 숫자는 전선의 길이입니다.");
  }
}
