// Numbers the cells of the spiral in order.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> tiles(Shape{side, side});
  Drawing drawing;
  int laid = 0;
  for (const Point at : spiral(tiles.shape())) {
    tiles[at] = ++laid;
    drawing.frame();
    drawing.cell(at, laid);
    drawing.highlight(at);
    drawing.caption("Tile " + std::to_string(laid) + " is laid.", std::to_string(laid) + "번 타일을 깝니다.");
  }
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) std::cout << tiles[{row, col}] << (col + 1 < side ? ' ' : '\n');
  }
}
