// Counts the routes of the thread. It is also the promise, so it fails if there are too many.
#include <cstdint>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  const Grid<char> card(shape);
  const Moves moves = Moves::custom({{0, 1}, {1, 0}});
  const auto next = [&](Point from, auto visit) { for_each_move(card, from, moves, any_cell, visit); };
  const Grid<std::uint64_t> counts = route_counts(shape, {0, 0}, next);
  const std::uint64_t patterns = counts[{shape.rows - 1, shape.cols - 1}];
  if (patterns > 2'000'000'000) {
    std::cerr << "there are more than 2,000,000,000 patterns\n";
    return 1;
  }
  std::cout << patterns << '\n';
  Drawing drawing;
  drawing.counts(counts);
  drawing.says("Numbers are the patterns that end at each hole.",
               "숫자는 그 구멍에서 끝나는 무늬의 수입니다.");
}
