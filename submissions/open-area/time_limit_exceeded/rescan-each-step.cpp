// Goes over the whole grid at every step to find the cells that were just reached.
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

  vector<vector<int>> step(rows, vector<int>(cols, -1));
  step[0][0] = 0;
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  bool grew = true;
  for (int now = 0; grew; now++) {
    grew = false;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (step[r][c] != now) continue;
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
          if (grid[nr][nc] == 0 || step[nr][nc] != -1) continue;
          step[nr][nc] = now + 1;
          grew = true;
        }
      }
    }
  }
  int area = 0;
  for (auto& row : step) area += cols - count(row.begin(), row.end(), -1);
  cout << area << '\n';
}
