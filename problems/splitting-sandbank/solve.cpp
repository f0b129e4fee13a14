// Wears down the cells that still have sand, and counts the pieces after each day.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> river(shape);
  for (int& height : river) std::cin >> height;

  const Moves moves = Moves::orthogonal();
  const auto is_sand = [](int height) { return height > 0; };
  const auto is_water = [](int height) { return height == 0; };
  std::vector<Point> sand = cells_where(river, is_sand);
  Drawing drawing;
  drawing.frame();
  for (const Point at : sand) drawing.cell(at, river[at], Colour::yellow);
  drawing.caption("The sand starts in one piece.", "처음에 모래는 한 덩어리입니다.");
  int days = 0;
  std::size_t pieces = 1;
  while (pieces == 1) {
    const Grid<int> before = river;
    drawing.frame();
    for (const Point at : sand) {
      for_each_move(before, at, moves, is_water, [&](Point) { river[at] = std::max(river[at] - 1, 0); });
      if (river[at] != before[at])
        drawing.cell(at, river[at], is_sand(river[at]) ? Colour::yellow : Colour::none);
    }
    std::erase_if(sand, [&](Point at) { return is_water(river[at]); });
    pieces = components(river, moves, is_sand).count();
    const std::string day = std::to_string(++days);
    drawing.caption("After day " + day + ", the number of pieces is " + std::to_string(pieces) + ".",
                    day + "일이 지난 뒤 덩어리는 " + std::to_string(pieces) + "개입니다.");
  }
  std::cout << (pieces == 0 ? 0 : days) << '\n';
}
