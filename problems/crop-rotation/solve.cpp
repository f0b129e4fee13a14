// For each season and crop, keeps the best total that ends with that crop.
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

namespace {

using namespace gridjudge;

constexpr int crops = 4;

// The cell with the greatest total in the row above `below`, other than the one in its column.
Point best_before(const Grid<int>& total, Point below) {
  Point best{below.row - 1, below.col == 0 ? 1 : 0};
  for (Point at = best; at.col < crops; ++at.col) {
    if (at.col != below.col && total[at] > total[best]) best = at;
  }
  return best;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int seasons = 0;
  std::cin >> seasons;
  Grid<int> total(Shape{seasons, crops});
  for (int& profit : total) std::cin >> profit;
  for (int row = 1; row < seasons; ++row) {
    for (int col = 0; col < crops; ++col) total[{row, col}] += total[best_before(total, {row, col})];
  }
  Point at = best_before(total, {seasons, -1});
  std::cout << total[at] << '\n';

  if (Drawing drawing; drawing) {
    for (; at.row > 0; at = best_before(total, at)) drawing.mark(at);
    drawing.mark(at);
    drawing.says("The crops in brackets give the greatest profit.",
                 "대괄호로 표시한 작물을 심으면 이익이 가장 큽니다.");
  }
}
