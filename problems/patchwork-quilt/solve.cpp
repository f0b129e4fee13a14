// Gives each missing patch, in reading order, the least colour with which the quilt can still be finished.
#include <iostream>

#include <gridjudge/drawing.hpp>

#include "quilt.hpp"

int main() {
  using namespace gridjudge;
  const Grid<int> given = read_quilt(std::cin);
  Grid<int> quilt = given;
  for (int& colour : quilt) {
    if (colour != 0) continue;
    colour = 1;
    while (colour < 9 && !can_finish(quilt)) ++colour;
  }
  for (int row = 0; row < 9; ++row) {
    for (int col = 0; col < 9; ++col) std::cout << quilt[{row, col}];
    std::cout << '\n';
  }

  Drawing drawing;
  drawing.frame();
  drawing.caption("The patches with 0 are missing.", "0이 적힌 곳이 빈자리입니다.");
  drawing.frame();
  for (const Point at : cells_where(given, [](int colour) { return colour == 0; })) {
    drawing.cell(at, quilt[at], Colour::green);
  }
  drawing.caption("The best finished quilt.", "완성한 조각보 중 가장 좋은 것입니다.");
}
