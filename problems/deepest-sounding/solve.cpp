#include <algorithm>
#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

int main() {
  using namespace gridjudge;
  Grid<int> chart({9, 9});
  for (int& depth : chart) std::cin >> depth;
  const Point deepest =
      chart.point(static_cast<std::size_t>(std::ranges::max_element(chart) - chart.begin()));
  std::cout << chart[deepest] << '\n' << deepest.row + 1 << ' ' << deepest.col + 1 << '\n';

  Drawing drawing;
  drawing.mark(deepest);
  drawing.says("No cell is deeper than the one in brackets.", "대괄호로 표시한 칸보다 깊은 칸은 없습니다.");
}
