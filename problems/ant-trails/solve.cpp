// Counts the routes over dry tiles.
#include <cstdint>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  int puddles = 0;
  std::cin >> shape.cols >> shape.rows >> puddles;
  Grid<char> patio(shape, '.');
  Drawing drawing;
  for (; puddles > 0; --puddles) {
    Point tile;
    std::cin >> tile.col >> tile.row;
    tile = tile - Point{1, 1};
    patio[tile] = '~';
    drawing.mark(tile);
  }

  const Moves moves = Moves::custom({{0, 1}, {1, 0}});
  const auto is_dry = [](char tile) { return tile == '.'; };
  const auto next = [&](Point from, auto visit) { for_each_move(patio, from, moves, is_dry, visit); };
  const Grid<std::uint64_t> trails = route_counts(shape, {0, 0}, next, 1'000'000'007);
  std::cout << trails[{shape.rows - 1, shape.cols - 1}] << '\n';
  drawing.counts(trails);
  drawing.says("Numbers are the trails from the nest. Wet tiles are in brackets.",
               "숫자는 개미집에서 그 타일까지 가는 길의 수입니다. 대괄호는 젖은 타일입니다.");
}
