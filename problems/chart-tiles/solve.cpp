// The tiles are the uniform squares of the chart's quadtree.
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/quadtree.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<char> chart(Shape{side, side});
  for (char& cell : chart) std::cin >> cell;

  int sea = 0;
  int land = 0;
  Drawing drawing;
  for (const QuadtreeNode& square : quadtree(chart)) {
    if (square.uniform) ++(chart[square.first] == '0' ? sea : land);
    drawing.frame();
    drawing.highlight(square.first, square.last);
    if (square.uniform) {
      drawing.caption("This is a tile. So far: " + std::to_string(sea) + " of sea and " +
                          std::to_string(land) + " of land.",
                      "타일 하나가 됩니다. 지금까지 바다 " + std::to_string(sea) + "개, 육지 " +
                          std::to_string(land) + "개입니다.");
    } else {
      drawing.caption("This square has sea and land, so it is divided.",
                      "바다와 육지가 섞여 있으므로 넷으로 나눕니다.");
    }
  }
  std::cout << sea << '\n' << land << '\n';
}
