#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
  int n, low, high;
  cin >> n >> low >> high;
  vector<vector<int>> level(n, vector<int>(n));
  for (auto& row : level)
    for (int& cell : row) cin >> cell;
  vector<pair<int, int>> group;
  for (int days = 0;; days++) {
    vector<vector<char>> seen(n, vector<char>(n));
    bool opened = false;
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < n; col++) {
        if (seen[row][col]) continue;
        seen[row][col] = true;
        group = {{row, col}};
        int sum = 0;
        for (size_t i = 0; i < group.size(); i++) {
          auto [r, c] = group[i];
          sum += level[r][c];
          for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
            int gap = abs(level[r][c] - level[nr][nc]);
            if (gap < low || gap > high) continue;
            seen[nr][nc] = opened = true;
            group.push_back({nr, nc});
          }
        }
        for (auto [r, c] : group) level[r][c] = sum / (int)group.size();
      }
    }
    if (!opened) {
      cout << days << '\n';
      return 0;
    }
  }
}
