// Marks the crates of all equal squares, removes them, and lets the others fall.
#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/gravity.hpp>

namespace {

using namespace gridjudge;

constexpr char empty = '.';

std::vector<Point> leaving(const Grid<char>& crates) {
  Grid<bool> marked(crates.shape());
  for (const Point at : cells_where(crates, [](char crate) { return crate != empty; })) {
    const std::array square{at, at + Point{0, 1}, at + Point{1, 0}, at + Point{1, 1}};
    const auto matches = [&](Point cell) { return crates.contains(cell) && crates[cell] == crates[at]; };
    if (!std::ranges::all_of(square, matches)) continue;
    for (const Point cell : square) marked[cell] = true;
  }
  return cells_where(marked, [](bool is_marked) { return is_marked; });
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> crates(shape);
  for (char& crate : crates) std::cin >> crate;

  Drawing drawing;
  drawing.frame();
  drawing.caption("The crates before the first round.", "출고하기 전의 상자입니다.");
  std::size_t shipped = 0;
  for (auto cells = leaving(crates); !cells.empty(); cells = leaving(crates)) {
    shipped += cells.size();
    drawing.frame();
    for (const Point at : cells) {
      drawing.cell(at, crates[at], Colour::red);
      drawing.highlight(at);
      crates[at] = empty;
    }
    drawing.caption("The marked crates leave, which makes " + std::to_string(shipped) + " in all.",
                    "표시한 상자를 출고합니다. 지금까지 모두 " + std::to_string(shipped) + "개입니다.");
    fall(crates, {1, 0}, empty);
    drawing.frame();
    drawing.cells(crates);
    drawing.caption("The remaining crates fall.", "남은 상자가 떨어집니다.");
  }
  std::cout << shipped << '\n';
}
