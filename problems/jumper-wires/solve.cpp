// Kruskal's algorithm, in which the pads are the vertices and the straight gaps between them are the edges.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/components.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

namespace {

using namespace gridjudge;

struct Wire {
  CellRun gap;
  Point from;
  Point to;
};

std::vector<Wire> wires_shortest_first(const Grid<int>& board) {
  std::vector<Wire> wires;
  for (const Point step : {Point{0, 1}, {1, 0}}) {
    for (const CellRun gap : equal_runs(board, step)) {
      const Wire wire{gap, gap.first - step, gap.last + step};
      if (board[gap.first] == 0 && gap.length >= 2 && board.contains(wire.from) && board.contains(wire.to)) {
        wires.push_back(wire);
      }
    }
  }
  std::ranges::stable_sort(wires, {}, [](const Wire& wire) { return wire.gap.length; });
  return wires;
}

}  // namespace

int main() {
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<int> board(shape);
  for (int& cell : board) std::cin >> cell;

  const Components pads = components(board, Moves::orthogonal(), [](int cell) { return cell == 1; });
  Grid<int> group = pads.label;
  std::size_t groups = pads.count();
  int total = 0;
  Drawing drawing;
  const auto draw = [&] {
    drawing.frame();
    drawing.caption("Separate groups of pads: " + std::to_string(groups) +
                        ". Length so far: " + std::to_string(total) + ".",
                    "서로 떨어진 패드 무리는 " + std::to_string(groups) + "개이고, 지금까지 길이의 합은 " +
                        std::to_string(total) + "입니다.");
  };
  draw();
  for (const auto& [gap, from, to] : wires_shortest_first(board)) {
    const int kept = group[from];
    const int merged = group[to];
    if (kept == merged) continue;
    std::ranges::replace(group, merged, kept);
    --groups;
    total += gap.length;

    draw();
    drawing.highlight(gap.first, gap.last);
    for (const Point at : ray(board, from, gap.first - from, [](int cell) { return cell == 0; })) {
      drawing.cell(at, from.row == to.row ? '-' : '|', Colour::yellow);
    }
  }
  std::cout << (groups == 1 ? total : -1) << '\n';
}
