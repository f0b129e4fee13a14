// Searches from each ripe persimmon in turn, improving the days that the earlier searches found.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cols, rows;
  cin >> cols >> rows;
  vector<vector<int>> day(rows, vector<int>(cols));  // -1 for an empty slot
  vector<pair<int, int>> sources;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      int slot;
      cin >> slot;
      day[r][c] = slot == 0 ? INT_MAX : slot == 1 ? 0 : -1;
      if (slot == 1) sources.push_back({r, c});
    }
  }

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<pair<int, int>> todo;
  for (auto source : sources) {
    todo.push(source);
    while (!todo.empty()) {
      auto [r, c] = todo.front();
      todo.pop();
      for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || day[nr][nc] <= day[r][c] + 1) continue;
        day[nr][nc] = day[r][c] + 1;
        todo.push({nr, nc});
      }
    }
  }
  int days = 0;
  for (auto& row : day) days = max(days, *max_element(row.begin(), row.end()));
  cout << (days == INT_MAX ? -1 : days) << '\n';
}
