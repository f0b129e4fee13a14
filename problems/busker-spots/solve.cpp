// A column's choice limits only the next column, so two totals for each column are enough.
#include <algorithm>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>

namespace {

using namespace gridjudge;

// For each spot, the best total of the columns up to its own, if the other spot of its column is not used.
Grid<int> best_totals(const Grid<int>& street) {
  Grid<int> best = street;
  for (int col = 1; col < street.cols(); ++col) {
    for (const int row : {0, 1}) {
      best[{row, col}] = std::max(best[{row, col - 1}], best[{1 - row, col - 1}] + street[{row, col}]);
    }
  }
  return best;
}

// Marks the spots that give the total at `at`.
void draw(Drawing& drawing, const Grid<int>& best, Point at) {
  for (; at.col >= 0; --at.col) {
    if (at.col > 0 && best[at] == best[{at.row, at.col - 1}]) continue;
    drawing.mark(at);
    at.row = 1 - at.row;
  }
  drawing.says("The spots in brackets draw the most listeners.",
               "대괄호로 표시한 자리를 쓰면 관객이 가장 많습니다.");
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int cases = 0;
  std::cin >> cases;
  Drawing drawing;
  for (; cases > 0; --cases) {
    int cols = 0;
    std::cin >> cols;
    Grid<int> street(Shape{2, cols});
    for (int& listeners : street) std::cin >> listeners;
    const Grid<int> best = best_totals(street);
    const Point last{best[{0, cols - 1}] >= best[{1, cols - 1}] ? 0 : 1, cols - 1};
    std::cout << best[last] << '\n';
    if (drawing) draw(drawing, best, last);
  }
}
