// After sinking each island, looks for the next one from the top of the chart again.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols;
  cin >> rows >> cols;
  vector<vector<int>> grid(rows, vector<int>(cols));
  for (auto& row : grid) {
    for (int& cell : row) cin >> cell;
  }

  auto find_land = [&]() -> pair<int, int> {
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 1) return {r, c};
      }
    }
    return {-1, -1};
  };
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<pair<int, int>> todo;
  int islands = 0;
  while (true) {
    auto [row, col] = find_land();
    if (row < 0) break;
    islands++;
    grid[row][col] = 0;
    todo.push({row, col});
    while (!todo.empty()) {
      auto [r, c] = todo.front();
      todo.pop();
      for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        if (grid[nr][nc] == 0) continue;
        grid[nr][nc] = 0;
        todo.push({nr, nc});
      }
    }
  }
  cout << islands << '\n';
}
