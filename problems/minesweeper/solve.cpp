#include <iostream>

#include <gridjudge/grid.hpp>
#include <gridjudge/moves.hpp>
#include <gridjudge/traversal.hpp>

int main() {
  using namespace gridjudge;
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
}
