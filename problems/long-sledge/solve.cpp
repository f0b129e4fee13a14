// Counts routes over states: the front's cell, with the heading as the layer. It is also the promise, so it
// fails if there are too many.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/dynamic_programming.hpp>

int main() {
  using namespace gridjudge;
  int side = 0;
  std::cin >> side;
  Grid<int> slope(Shape{side, side});
  for (int& cell : slope) std::cin >> cell;

  // Headings that are next to each other here differ by 45 degrees.
  constexpr std::array<Point, 3> headings{{{0, 1}, {1, 1}, {1, 0}}};
  const auto is_snow = [&](Point at) { return slope.contains(at) && slope[at] == 0; };
  const auto next = [&](Point from, auto visit) {
    for (int heading = 0; heading < 3; ++heading) {
      const Point to = Point{from.row, from.col} + headings[static_cast<std::size_t>(heading)];
      const bool has_room = is_snow(to) && is_snow({from.row, to.col}) && is_snow({to.row, from.col});
      if (has_room && std::abs(heading - from.layer) <= 1) visit({to.row, to.col, heading});
    }
  };
  const Grid<std::uint64_t> by_heading = route_counts({side, side, 3}, {0, 1, 0}, next);
  Grid<std::uint64_t> ways(slope.shape());
  for (std::size_t state = 0; state < by_heading.size(); ++state)
    ways[state % ways.size()] += by_heading[state];

  const Point goal{side - 1, side - 1};
  if (ways[goal] > 1'000'000) {
    std::cerr << "there are more than 1,000,000 sequences of moves\n";
    return 1;
  }
  std::cout << ways[goal] << '\n';
  Drawing drawing;
  drawing.counts(ways);
  drawing.mark(goal);
  drawing.says("Numbers are the ways to bring the front to each cell, facing any way.",
               "숫자는 방향에 상관없이 썰매의 앞쪽 끝을 그 칸까지 옮기는 방법의 수입니다.");
}
