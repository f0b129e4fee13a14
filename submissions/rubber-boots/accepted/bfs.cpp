#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m, limit;
  cin >> n >> m >> limit;
  vector<vector<int>> yard(n, vector<int>(m)), seconds(n, vector<int>(m, -1));
  for (auto& line : yard)
    for (int& cell : line) cin >> cell;
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<pair<int, int>> todo;
  seconds[0][0] = 0;
  todo.push({0, 0});
  int best = INT_MAX;
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    int rest = (n - 1 - row) + (m - 1 - col);
    if (rest == 0 || yard[row][col] == 2) best = min(best, seconds[row][col] + rest);
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || yard[r][c] == 1 || seconds[r][c] != -1) continue;
      seconds[r][c] = seconds[row][col] + 1;
      todo.push({r, c});
    }
  }
  if (best > limit) cout << "Fail\n";
  else cout << best << '\n';
}
