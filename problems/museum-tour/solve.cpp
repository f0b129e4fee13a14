// Finds the longest route along rising age.
#include <algorithm>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> museum(shape);
  for (int& age : museum) std::cin >> age;

  const Grid<int> rooms = rising_lengths(museum, Moves::orthogonal());
  std::cout << std::ranges::max(rooms) << '\n';
  Drawing drawing;
  drawing.steps(rooms);
  drawing.says("Each number is the length of the longest tour that starts in that room.",
               "숫자는 그 전시실에서 시작하는 가장 긴 관람 경로의 길이입니다.");
}
