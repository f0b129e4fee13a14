// Marks a cell as it leaves the queue, so it is queued once for every shortest route to it.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> garden(n);
  for (string& line : garden) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> dist(n, vector<int>(m));
  vector<vector<bool>> seen(n, vector<bool>(m));
  queue<pair<int, int>> todo;
  dist[0][0] = 1;
  todo.push({0, 0});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    seen[r][c] = true;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m || garden[nr][nc] == '0' || seen[nr][nc]) continue;
      dist[nr][nc] = dist[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  cout << dist[n - 1][m - 1] << '\n';
}
