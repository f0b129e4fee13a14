#include <algorithm>
#include <iostream>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> wall(shape);
  for (char& cell : wall) std::cin >> cell;
  const auto stains = cells_where(wall, [](char cell) { return cell == '#'; });
  const Point first{stains.front().row, std::ranges::min(stains, {}, &Point::col).col};
  const Point last{stains.back().row, std::ranges::max(stains, {}, &Point::col).col};
  std::cout << first.row << ' ' << first.col << ' ' << last.row + 1 << ' ' << last.col + 1 << '\n';

  Drawing drawing;
  drawing.frame();
  drawing.highlight(first, last);
  drawing.caption("The outline is the smallest patch.", "테두리가 가장 작은 새 벽지입니다.");
}
