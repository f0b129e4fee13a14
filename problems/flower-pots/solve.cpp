// Tries each swap, and measures only the lines through the two pots. Each pot is also measured where it
// stands, since some swap always leaves a line as long as the longest one of the input.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>

#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

namespace {

using namespace gridjudge;

CellRun longest_through(const Grid<char>& pots, Point at) {
  const auto is_same = [&](char flower) { return flower == pots[at]; };
  const auto along = [&](Point step) {
    const Point first = ray_end(pots, at, Point{} - step, is_same);
    const Point last = ray_end(pots, at, step, is_same);
    return CellRun{first, last, last.row - first.row + last.col - first.col + 1};
  };
  return std::ranges::max(along({0, 1}), along({1, 0}), {}, &CellRun::length);
}

}  // namespace

int main() {
  int side = 0;
  std::cin >> side;
  Grid<char> pots({side, side});
  for (char& flower : pots) std::cin >> flower;

  CellRun best;
  std::pair<Point, Point> swapped;
  for (const Point step : {Point{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    for (std::size_t cell = 0; cell < pots.size(); ++cell) {
      const Point from = pots.point(cell);
      const Point to = from + step;
      if (!pots.contains(to)) continue;
      std::swap(pots[from], pots[to]);
      if (const CellRun line = longest_through(pots, to); line.length > best.length) {
        best = line;
        swapped = {from, to};
      }
      std::swap(pots[from], pots[to]);
    }
  }
  std::cout << best.length << '\n';

  Drawing drawing;
  drawing.frame();
  drawing.highlight(best.first, best.last);
  if (const auto [from, to] = swapped; from != to) {
    drawing.cell(from, pots[to], Colour::yellow);
    drawing.cell(to, pots[from], Colour::yellow);
    drawing.caption("The two yellow pots are swapped, which makes the outlined line.",
                    "노란색 두 화분을 맞바꾸면 테두리로 표시한 줄이 생깁니다.");
  } else {
    drawing.caption("No swap makes a longer line than the outlined one.",
                    "어떻게 맞바꿔도 테두리로 표시한 줄보다 긴 줄은 생기지 않습니다.");
  }
}
