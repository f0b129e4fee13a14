// Rotates the edge of each rectangle by one place.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::size_t rounds = 0;
  std::cin >> shape.rows >> shape.cols >> rounds;
  Grid<int> seats(shape);
  std::iota(seats.begin(), seats.end(), 1);
  Drawing drawing;
  drawing.frame();
  drawing.cells(seats);
  drawing.caption("The seats before the first round.", "첫 라운드 전의 자리입니다.");

  for (std::size_t index = 0; index < rounds; ++index) {
    Point first;
    Point last;
    std::cin >> first.row >> first.col >> last.row >> last.col;
    first = first - Point{1, 1};
    last = last - Point{1, 1};
    const Route edge = ring(first, last);
    rotate_along(seats, edge, 1);
    const int winner = seats[std::ranges::min(edge, {}, [&](Point at) { return seats[at]; })];
    std::cout << winner << '\n';
    if (!drawing) continue;
    drawing.frame();
    drawing.item("queries", index);
    for (const Point at : edge) drawing.cell(at, seats[at]);
    drawing.highlight(first, last);
    drawing.caption(
        "The edge has moved clockwise. Its smallest number is " + std::to_string(winner) + ".",
        "테두리가 시계 방향으로 움직였습니다. 그중 가장 작은 번호는 " + std::to_string(winner) + "입니다.");
  }
}
