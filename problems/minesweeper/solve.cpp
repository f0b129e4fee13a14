#include <cstddef>
#include <iostream>

#include <gridjudge/drawing.hpp>
#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/traversal.hpp>

namespace {

using namespace gridjudge;

// Letters rather than steps, which would look like counts of mines.
void draw(Drawing& drawing, const Grid<char>& shown, Point click) {
  drawing.mark(click);
  if (shown[click] != '0') {
    drawing.says("The clicked cell, in brackets, has a mine among its neighbours, so nothing else opens.",
                 "대괄호로 표시한 클릭한 칸은 이웃에 지뢰가 있으므로 다른 칸을 열지 않습니다.");
    return;
  }
  Grid<int> kinds(shown.shape(), -1);
  for (std::size_t cell = 0; cell < shown.size(); ++cell) {
    if (shown[cell] != '#') kinds[cell] = shown[cell] == '0' ? 0 : 1;
  }
  drawing.groups(kinds);
  drawing.says(
      "The click is in brackets. Each A shows 0 and opens all its neighbours; each B shows another number "
      "and opens nothing more.",
      "대괄호는 클릭한 칸입니다. A는 0이 표시되어 이웃을 모두 여는 칸이고, B는 열리지만 0이 아니어서 다른 "
      "칸을 열지 않는 칸입니다.");
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  Shape shape;
  Point click;
  std::cin >> shape.rows >> shape.cols >> click.row >> click.col;
  Grid<char> board(shape);
  for (char& cell : board) std::cin >> cell;

  // Every cell without a mine becomes its digit.
  const Moves around = Moves::king(Corners::allowed);
  const auto is_safe = [](char cell) { return cell != '*'; };
  for (char& cell : board) cell = is_safe(cell) ? '0' : cell;
  for (std::size_t i = 0; i < board.size(); ++i) {
    if (!is_safe(board[i]))
      for_each_move(board, board.point(i), around, is_safe, [&](Point to) { ++board[to]; });
  }

  Grid<char> shown(shape, '#');
  const auto is_zero = [](char cell) { return cell == '0'; };
  const auto open = [&](Point cell) { shown[cell] = board[cell]; };
  open(click);
  if (is_zero(board[click])) {
    for (const Point zero : breadth_first_order(board, click, around, is_zero)) {
      for_each_move(board, zero, around, is_safe, open);
    }
  }

  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) std::cout << shown[{row, col}];
    std::cout << '\n';
  }
  if (Drawing drawing; drawing) draw(drawing, shown, click);
}
