// The players alternate, and one who has a line must have made the last move.
#include <algorithm>
#include <iostream>

#include <gridjudge/choices.hpp>
#include <gridjudge/drawing.hpp>
#include <gridjudge/rays.hpp>

int main() {
  using namespace gridjudge;
  Grid<char> board({3, 3});
  for (char& cell : board) std::cin >> cell;

  const auto lead = std::ranges::count(board, 'O') - std::ranges::count(board, 'X');
  const char waiting = lead == 0 ? 'O' : 'X';
  Drawing drawing;
  if (lead != 0 && lead != 1) {
    const char ahead = lead > 0 ? 'O' : 'X';
    for (const Point at : cells_where(board, [&](char cell) { return cell == ahead; })) drawing.mark(at);
    drawing.says("There must be as many O as X, or one more. The marks in brackets are too many.",
                 "O의 개수는 X의 개수와 같거나 하나 더 많아야 하는데, 대괄호 안의 표시가 너무 많습니다.");
    std::cout << "0\n";
    return 0;
  }
  for (const Point step : {Point{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
    for (const CellRun run : equal_runs(board, step)) {
      if (run.length < 3 || board[run.first] != waiting) continue;
      for (const Point at : {run.first, run.first + step, run.last}) drawing.mark(at);
      drawing.says("The line in brackets ended the game, but the other player has moved since.",
                   "대괄호로 표시한 줄이 채워져 놀이가 끝났는데 상대가 한 번 더 두었습니다.");
      std::cout << "0\n";
      return 0;
    }
  }
  drawing.says("The numbers of marks fit, and nobody has moved after a win.",
               "표시의 개수가 맞고, 놀이가 끝난 뒤에 둔 수도 없습니다.");
  std::cout << "1\n";
}
