// Uses 100 for infinity, but a bridge that turns can be longer than a side.
// hint en: A bridge may turn corners, so it can be longer than a side of the grid. Make your infinity at least 2 × N.
// hint ko: 다리는 꺾일 수 있어서 격자의 한 변보다 길어지기도 합니다. 무한대 값을 2 × N 이상으로 잡으세요.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, land[100][100], owner[100][100], dist[100][100];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void label(int r, int c, int island) {
  if (!inside(r, c) || !land[r][c] || owner[r][c]) return;
  owner[r][c] = island;
  for (int d = 0; d < 4; d++) label(r + dr[d], c + dc[d], island);
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) cin >> land[r][c];

  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      label(r, c, r * n + c + 1);
      if (land[r][c]) todo.push({r, c});
    }
  }

  // All the islands grow at once, and there is a bridge wherever two of them meet.
  int best = 100;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc)) continue;
      if (!owner[nr][nc]) {
        owner[nr][nc] = owner[r][c];
        dist[nr][nc] = dist[r][c] + 1;
        todo.push({nr, nc});
      } else if (owner[nr][nc] != owner[r][c]) {
        best = min(best, dist[r][c] + dist[nr][nc]);
      }
    }
  }
  cout << best << '\n';
}
