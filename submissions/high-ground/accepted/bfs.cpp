#include <bits/stdc++.h>
using namespace std;

int count_islands(const vector<vector<int>>& height, int level) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int n = height.size(), islands = 0;
  vector<vector<bool>> seen(n, vector<bool>(n));
  queue<pair<int, int>> todo;
  for (int sr = 0; sr < n; sr++) {
    for (int sc = 0; sc < n; sc++) {
      if (seen[sr][sc] || height[sr][sc] <= level) continue;
      islands++;
      todo.push({sr, sc});
      seen[sr][sc] = true;
      while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc] || height[nr][nc] <= level) continue;
          seen[nr][nc] = true;
          todo.push({nr, nc});
        }
      }
    }
  }
  return islands;
}

int main() {
  int n;
  cin >> n;
  vector<vector<int>> height(n, vector<int>(n));
  for (auto& row : height)
    for (int& cell : row) cin >> cell;
  int most = 0;
  for (int level = 0; level < 100; level++) most = max(most, count_islands(height, level));
  cout << most << '\n';
}
