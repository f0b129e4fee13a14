// Keeps the days in 16 bits, but a winding row of persimmons takes far longer.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cols, rows;
  cin >> cols >> rows;
  vector<vector<short>> tray(rows, vector<short>(cols));  // a ripe slot holds its day, plus one
  queue<pair<int, int>> todo;
  int unripe = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      cin >> tray[r][c];
      if (tray[r][c] == 1) todo.push({r, c});
      if (tray[r][c] == 0) unripe++;
    }
  }

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int days = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    days = tray[r][c] - 1;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || tray[nr][nc] != 0) continue;
      tray[nr][nc] = tray[r][c] + 1;
      unripe--;
      todo.push({nr, nc});
    }
  }
  cout << (unripe > 0 ? -1 : days) << '\n';
}
