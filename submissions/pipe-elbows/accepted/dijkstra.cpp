#include <array>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
  const int n = board.size(), dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  bool done[25][25][2] = {};
  priority_queue<array<int, 4>, vector<array<int, 4>>, greater<>> todo;
  todo.push({0, 0, 0, 0});
  todo.push({0, 0, 0, 1});
  while (true) {
    auto [cost, row, col, axis] = todo.top();
    todo.pop();
    if (row == n - 1 && col == n - 1) return cost;
    if (done[row][col][axis]) continue;
    done[row][col][axis] = true;
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] == 1) continue;
      todo.push({cost + (d / 2 == axis ? 100 : 600), r, c, d / 2});
    }
  }
}
