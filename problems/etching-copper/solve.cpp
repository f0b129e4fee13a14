// Each minute finds the acid with a search from a corner, and removes the copper that it touches on two
// sides.
#include <iostream>
#include <string>
#include <vector>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/traversal.hpp>

int main() {
  using namespace gridjudge;
  Shape shape;
  std::cin >> shape.rows >> shape.cols;
  Grid<char> board(shape);
  for (char& cell : board) std::cin >> cell;

  const Moves moves = Moves::orthogonal();
  const auto is_copper = [](char cell) { return cell == '1'; };
  const auto is_empty = [](char cell) { return cell == '0'; };
  Drawing drawing;
  for (int minutes = 0;; ++minutes) {
    drawing.frame();
    Grid<int> wet_sides(shape);
    for (const Point acid : breadth_first_order(board, {0, 0}, moves, is_empty)) {
      drawing.cell(acid, '~', Colour::blue);
      for_each_move(board, acid, moves, is_copper, [&](Point copper) { ++wet_sides[copper]; });
    }
    const std::vector<Point> removed = cells_where(wet_sides, [](int sides) { return sides >= 2; });
    const std::string time = std::to_string(minutes);
    if (removed.empty()) {
      drawing.caption("After minute " + time + ", no copper is left.",
                      time + "분이 지나 구리가 모두 없어졌습니다.");
      std::cout << minutes << '\n';
      return 0;
    }
    for (const Point at : removed) {
      board[at] = '0';
      drawing.cell(at, 'x', Colour::red);
    }
    const std::string next = std::to_string(minutes + 1);
    drawing.caption("In minute " + next + ", the acid (~) removes the copper that is marked x.",
                    next + "분째에 x로 표시한 구리가 산(~)에 녹습니다.");
  }
}
