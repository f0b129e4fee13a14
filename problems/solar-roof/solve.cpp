// Finds the largest square of sunny cells.
#include <algorithm>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> roof(shape);
  for (char& cell : roof) std::cin >> cell;

  const Grid<int> sides = square_sides(roof, [](char cell) { return cell == '1'; });
  const int side = std::ranges::max(sides);
  std::cout << side * side << '\n';
  Drawing drawing;
  drawing.steps(sides);
  drawing.says("Each number is the side of the largest panel that has its bottom right corner there.",
               "숫자는 그 칸이 오른쪽 아래 구석인 가장 큰 패널의 한 변의 길이입니다.");
}
