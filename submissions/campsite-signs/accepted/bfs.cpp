#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<vector<int>> steps(n, vector<int>(m));
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      int cell;
      cin >> cell;
      if (cell == 1) steps[r][c] = -1;
      if (cell == 2) todo.push({r, c});
    }
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || steps[r][c] != -1) continue;
      steps[r][c] = steps[row][col] + 1;
      todo.push({r, c});
    }
  }
  for (auto& line : steps) {
    for (int value : line) cout << value << ' ';
    cout << '\n';
  }
}
