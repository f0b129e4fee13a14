// Finds the largest square of clean cells.
#include <algorithm>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> silk(shape);
  for (char& cell : silk) std::cin >> cell;

  const Grid<int> sides = square_sides(silk, [](char cell) { return cell == '1'; });
  const int side = std::ranges::max(sides);
  std::cout << side * side << '\n';
  Drawing drawing;
  drawing.steps(sides);
  drawing.says("Each number is the side of the largest scarf that has its bottom right corner there.",
               "숫자는 그 칸이 오른쪽 아래 구석인 가장 큰 스카프의 한 변의 길이입니다.");
}
