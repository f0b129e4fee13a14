// Prefix sums count the discs that differ from one pattern. All the others differ from the opposite pattern.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/prefix_sums.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> differs(shape);
  for (std::size_t cell = 0; cell < differs.size(); ++cell) {
    char colour = 0;
    std::cin >> colour;
    const Point at = shape.point(cell);
    differs[at] = (colour == 'B') != ((at.row + at.col) % 2 == 0);
  }

  const PrefixSums sums(differs);
  const Point across{7, 7};
  std::int64_t fewest = 64;
  Point best;
  for (std::size_t cell = 0; cell < differs.size(); ++cell) {
    const Point first = shape.point(cell);
    if (!shape.contains(first + across)) continue;
    const std::int64_t count = sums.sum(first, first + across);
    const std::int64_t flips = std::min(count, 64 - count);
    if (flips < fewest) best = first;
    fewest = std::min(fewest, flips);
  }
  std::cout << fewest << '\n';

  Drawing drawing;
  drawing.frame();
  drawing.highlight(best, best + across);
  drawing.caption("The outlined square needs the fewest flips.",
                  "테두리로 표시한 영역에서 뒤집는 원판이 가장 적습니다.");
}
