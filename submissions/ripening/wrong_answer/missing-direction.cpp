// Has right twice in its table of moves, and never spreads to the left.
// hint en: Ripeness spreads in all four directions, upwards and to the left too. Check that your table of moves has each exactly once.
// hint ko: 익은 감은 위쪽과 왼쪽을 포함해 상하좌우의 감을 모두 익힙니다. 이동 방향 배열에 네 방향이 한 번씩 들어 있는지 확인하세요.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cols, rows;
  cin >> cols >> rows;
  vector<vector<int>> tray(rows, vector<int>(cols));  // a ripe slot holds its day, plus one
  queue<pair<int, int>> todo;
  int unripe = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      cin >> tray[r][c];
      if (tray[r][c] == 1) todo.push({r, c});
      if (tray[r][c] == 0) unripe++;
    }
  }

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, 1, 1};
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
