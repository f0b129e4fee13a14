// Numbers the cells in the order of the spiral.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

int main() {
  using namespace gridjudge;
  int markets = 0;
  std::cin >> markets;
  Drawing drawing;
  for (int market = 1; market <= markets; ++market) {
    int side = 0;
    std::cin >> side;
    Grid<int> stalls(Shape{side, side});
    int number = 0;
    drawing.frame();
    drawing.caption("No stall has a number yet.", "아직 번호를 매긴 자리가 없습니다.");
    for (const Point stall : spiral(stalls.shape())) {
      stalls[stall] = ++number;
      drawing.frame();
      drawing.cell(stall, number);
      drawing.highlight(stall);
      drawing.caption("This is stall " + std::to_string(number) + ".",
                      std::to_string(number) + "번 자리입니다.");
    }
    std::cout << '#' << market << '\n';
    for (int row = 0; row < side; ++row) {
      for (int col = 0; col < side; ++col) std::cout << stalls[{row, col}] << (col + 1 < side ? ' ' : '\n');
    }
  }
}
