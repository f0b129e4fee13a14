#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> crater(n);
  for (string& line : crater) cin >> line;
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  // The lava is ahead of the geologist in the queue, so it moves first in every minute.
  queue<array<int, 3>> todo;
  for (char kind : {'*', 'S'})
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (crater[r][c] == kind) todo.push({r, c, 0});
  while (!todo.empty()) {
    auto [row, col, minutes] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      if (crater[r][c] == 'D' && crater[row][col] == 'S') {
        cout << minutes + 1 << '\n';
        return 0;
      }
      if (crater[r][c] != '.') continue;
      crater[r][c] = crater[row][col];
      todo.push({r, c, minutes + 1});
    }
  }
  cout << "KAKTUS\n";
}
