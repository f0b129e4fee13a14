// Ripens a persimmon as it leaves the queue, so it is queued once for every shortest route to it.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cols, rows;
  cin >> cols >> rows;
  vector<vector<int>> tray(rows, vector<int>(cols));
  queue<tuple<int, int, int>> todo;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      cin >> tray[r][c];
      if (tray[r][c] == 1) todo.push({r, c, 0});
    }
  }

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int days = 0;
  while (!todo.empty()) {
    auto [r, c, day] = todo.front();
    todo.pop();
    if (tray[r][c] == 0) days = day;
    tray[r][c] = 1;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || tray[nr][nc] != 0) continue;
      todo.push({nr, nc, day + 1});
    }
  }
  for (auto& row : tray) {
    if (count(row.begin(), row.end(), 0)) days = -1;
  }
  cout << days << '\n';
}
