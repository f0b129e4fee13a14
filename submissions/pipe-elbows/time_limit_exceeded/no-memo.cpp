// Tries every pipe that is still cheaper than the best complete one.
#include <vector>
using namespace std;

int best = 1000000000;

void extend(vector<vector<int>>& board, int row, int col, int axis, int cost) {
  const int n = board.size(), dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  if (row < 0 || row >= n || col < 0 || col >= n || board[row][col] == 1 || cost >= best) return;
  if (row == n - 1 && col == n - 1) best = cost;
  board[row][col] = 1;
  for (int d = 0; d < 4; d++)
    extend(board, row + dr[d], col + dc[d], d / 2, cost + (axis == -1 || axis == d / 2 ? 100 : 600));
  board[row][col] = 0;
}

int solution(vector<vector<int>> board) {
  extend(board, 0, 0, -1, 0);
  return best;
}
