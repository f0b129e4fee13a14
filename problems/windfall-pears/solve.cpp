// Counts the pears in the area that the piglet can reach.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/spread.hpp>

int main() {
  using namespace gridjudge;
  std::ios::sync_with_stdio(false);
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> orchard(shape);
  for (char& cell : orchard) std::cin >> cell;

  const auto is_piglet = [](char cell) { return cell == 'I'; };
  const auto is_ground = [](char cell) { return cell != 'X'; };
  const Grid<int> steps = spread(orchard, is_piglet, Moves::orthogonal(), is_ground).step;
  Drawing drawing;
  int pears = 0;
  for (std::size_t cell = 0; cell < orchard.size(); ++cell) {
    if (orchard[cell] != 'P' || steps[cell] < 0) continue;
    ++pears;
    drawing.mark(orchard.point(cell));
  }
  std::cout << (pears > 0 ? std::to_string(pears) : "TT") << '\n';

  drawing.steps(steps);
  drawing.says("Numbers are moves from the piglet. Each pear that it can reach is in brackets.",
               "숫자는 아기 돼지가 움직이는 횟수입니다. 먹을 수 있는 배는 대괄호로 표시했습니다.");
}
