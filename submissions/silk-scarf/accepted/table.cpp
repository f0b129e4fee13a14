#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
  int rows = board.size(), cols = board[0].size(), best = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      if (r > 0 && c > 0 && board[r][c] == 1) board[r][c] += min({board[r - 1][c], board[r][c - 1], board[r - 1][c - 1]});
      best = max(best, board[r][c]);
    }
  }
  return best * best;
}
