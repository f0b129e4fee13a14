// Counts in 16 bits, but there can be a million cells.
// hint en: The goat may reach a million cells. Count them in at least 32 bits.
// hint ko: 염소가 갈 수 있는 칸은 100만 개까지 됩니다. 32비트 이상의 정수로 세세요.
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
  unsigned short area = 0;
  seen[0][0] = true;
  todo.push({0, 0});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    area++;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (grid[nr][nc] == 0 || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  cout << area << '\n';
}
