// Has 1,000 places in a queue that needs one for every cell.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> garden(n);
  for (string& line : garden) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> dist(n, vector<int>(m));
  array<pair<int, int>, 1000> todo;
  int head = 0, tail = 0;
  dist[0][0] = 1;
  todo.at(tail++) = {0, 0};
  while (head < tail) {
    auto [r, c] = todo.at(head++);
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m || garden[nr][nc] == '0' || dist[nr][nc]) continue;
      dist[nr][nc] = dist[r][c] + 1;
      todo.at(tail++) = {nr, nc};
    }
  }
  cout << dist[n - 1][m - 1] << '\n';
}
