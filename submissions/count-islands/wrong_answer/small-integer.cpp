// Counts in 16 bits, but a checkerboard has half a million islands.
// hint en: A chart like a checkerboard has half a million islands. Count them in at least 32 bits.
// hint ko: 체스판 모양의 해도에는 섬이 50만 개까지 있습니다. 32비트 이상의 정수로 세세요.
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

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<bool>> seen(rows, vector<bool>(cols));
  queue<pair<int, int>> todo;
  unsigned short islands = 0;
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      if (grid[row][col] == 0 || seen[row][col]) continue;
      islands++;
      seen[row][col] = true;
      todo.push({row, col});
      while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
          if (grid[nr][nc] == 0 || seen[nr][nc]) continue;
          seen[nr][nc] = true;
          todo.push({nr, nc});
        }
      }
    }
  }
  cout << islands << '\n';
}
