// Tries only routes with a wall taken away, so it finds none in a mine without walls.
// hint en: The charge does not have to be used, and the mine may have no rock at all. Also try the route that blasts nothing.
// hint ko: 폭약은 쓰지 않아도 되고, 암벽이 하나도 없을 수도 있습니다. 아무것도 부수지 않는 경로도 확인하세요.
#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> mine;

// The cells on the shortest route that breaks nothing, or INT_MAX.
int walk() {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> dist(n, vector<int>(m, INT_MAX));
  queue<pair<int, int>> todo;
  dist[0][0] = 1;
  todo.push({0, 0});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m || mine[nr][nc] == '1' || dist[nr][nc] != INT_MAX) continue;
      dist[nr][nc] = dist[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  return dist[n - 1][m - 1];
}

int main() {
  cin >> n >> m;
  mine.resize(n);
  for (string& line : mine) cin >> line;

  int best = INT_MAX;
  for (string& line : mine) {
    for (char& cell : line) {
      if (cell == '0') continue;
      cell = '0';
      best = min(best, walk());
      cell = '1';
    }
  }
  cout << (best == INT_MAX ? -1 : best) << '\n';
}
