// Erases the front of a vector, which moves all the rest.
#include <bits/stdc++.h>
using namespace std;

int rack[100][100][100];  // a ripe place holds its day, plus one

int main() {
  ios::sync_with_stdio(false);
  int cols, rows, shelves;
  cin >> cols >> rows >> shelves;
  vector<array<int, 3>> todo;
  int unripe = 0;
  for (int h = 0; h < shelves; h++) {
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        cin >> rack[h][r][c];
        if (rack[h][r][c] == 1) todo.push_back({h, r, c});
        if (rack[h][r][c] == 0) unripe++;
      }
    }
  }

  const int dh[] = {-1, 1, 0, 0, 0, 0}, dr[] = {0, 0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 0, -1, 1};
  int days = 0;
  while (!todo.empty()) {
    auto [h, r, c] = todo.front();
    todo.erase(todo.begin());
    days = rack[h][r][c] - 1;
    for (int d = 0; d < 6; d++) {
      int nh = h + dh[d], nr = r + dr[d], nc = c + dc[d];
      if (nh < 0 || nh >= shelves || nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (rack[nh][nr][nc] != 0) continue;
      rack[nh][nr][nc] = rack[h][r][c] + 1;
      unripe--;
      todo.push_back({nh, nr, nc});
    }
  }
  cout << (unripe > 0 ? -1 : days) << '\n';
}
