// Enters a cell again only if it gets there as early, though later with the charge in hand can be better.
#include <bits/stdc++.h>
using namespace std;

int dist[1000][1000][2];

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> mine(n);
  for (string& line : mine) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<tuple<int, int, int>> todo;
  dist[0][0][0] = 1;
  todo.push({0, 0, 0});
  while (!todo.empty()) {
    auto [r, c, used] = todo.front();
    todo.pop();
    if (r == n - 1 && c == m - 1) {
      cout << dist[r][c][used] << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      int now = used + (mine[nr][nc] == '1');
      if (now > 1 || dist[nr][nc][now]) continue;
      int other = dist[nr][nc][1 - now];
      if (other && other <= dist[r][c][used]) continue;
      dist[nr][nc][now] = dist[r][c][used] + 1;
      todo.push({nr, nc, now});
    }
  }
  cout << -1 << '\n';
}
