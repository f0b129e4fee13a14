// Counts the ways by backtracking, and keeps one of them to draw.
#include <cstddef>
#include <iostream>
#include <string>

#include <gridjudge/drawing.hpp>
#include <gridjudge/moves.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::size_t bulbs = 0;
  std::cin >> shape.rows >> shape.cols >> bulbs;
  Grid<char> window(shape);
  for (char& pane : window) std::cin >> pane;

  const Moves moves = Moves::orthogonal();
  const auto is_empty = [](char pane) { return pane == '.'; };
  int ways = 0;
  Route hung;
  Route example;
  const auto hang = [&](const auto& self, Point at) -> void {
    hung.push_back(at);
    window[at] = '*';
    if (hung.size() < bulbs) {
      for_each_move(window, at, moves, is_empty, [&](Point to) { self(self, to); });
    } else if (at == Point{0, shape.cols - 1}) {
      ++ways;
      example = hung;
    }
    window[at] = '.';
    hung.pop_back();
  };
  hang(hang, {shape.rows - 1, 0});
  std::cout << ways << '\n';

  if (Drawing drawing; drawing && ways > 0) {
    drawing.route(example);
    drawing.says("The arrows are one way to hang the string, out of " + std::to_string(ways) + ".",
                 "화살표는 줄을 거는 방법 " + std::to_string(ways) + "가지 중 하나입니다.");
  }
}
