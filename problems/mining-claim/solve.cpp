// Makes the 19 shapes by turning and mirroring five, and tries each at every cell.
#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <vector>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rotation.hpp>

namespace {

using namespace gridjudge;

using Claim = std::array<Point, 4>;

// Symmetric shapes are listed more than once.
std::vector<Claim> all_shapes() {
  std::vector<Claim> shapes;
  for (Claim shape : {Claim{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}}, Claim{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
                      Claim{{{0, 0}, {1, 0}, {1, 1}, {1, 2}}}, Claim{{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
                      Claim{{{0, 0}, {0, 1}, {0, 2}, {1, 1}}}}) {
    for (int step = 0; step < 8; ++step) {
      for (Point& cell : shape) cell = step == 4 ? Point{cell.row, -cell.col} : turned_right(cell);
      shapes.push_back(shape);
    }
  }
  return shapes;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Shape size;
  std::cin >> size.rows >> size.cols;
  Grid<int> ore(size);
  for (int& cell : ore) std::cin >> cell;

  const std::vector<Claim> shapes = all_shapes();
  int most = 0;
  Claim best;
  for (std::size_t cell = 0; cell < ore.size(); ++cell) {
    const Point origin = ore.point(cell);
    for (Claim claim : shapes) {
      for (Point& at : claim) at = at + origin;
      if (!std::ranges::all_of(claim, [&](Point at) { return ore.contains(at); })) continue;
      int total = 0;
      for (const Point at : claim) total += ore[at];
      if (total <= most) continue;
      most = total;
      best = claim;
    }
  }
  std::cout << most << '\n';

  Drawing drawing;
  for (const Point at : best) drawing.mark(at);
  drawing.says("The cells in brackets are a best claim.", "대괄호로 표시한 네 칸이 가장 좋은 광구입니다.");
}
