#include <string>
#include <vector>
using namespace std;

bool has_line(const vector<string>& board, char mark) {
  auto line = [&](int r, int c, int dr, int dc) {
    return board[r][c] == mark && board[r + dr][c + dc] == mark && board[r + 2 * dr][c + 2 * dc] == mark;
  };
  for (int i = 0; i < 3; i++)
    if (line(i, 0, 0, 1) || line(0, i, 1, 0)) return true;
  return line(0, 0, 1, 1) || line(0, 2, 1, -1);
}

int solution(vector<string> board) {
  int lead = 0;
  for (const string& row : board)
    for (char cell : row) lead += (cell == 'O') - (cell == 'X');
  if (lead == 0) return !has_line(board, 'O');
  if (lead == 1) return !has_line(board, 'X');
  return 0;
}
