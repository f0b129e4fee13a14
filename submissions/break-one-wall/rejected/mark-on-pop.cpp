// Marks a state as it leaves the queue, so it is queued once for every shortest route to it.
#include <bits/stdc++.h>
using namespace std;

bool seen[1000][1000][2];

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> mine(n);
  for (string& line : mine) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<tuple<int, int, int, int>> todo;
  todo.push({0, 0, 0, 1});
  while (!todo.empty()) {
    auto [r, c, used, cells] = todo.front();
    todo.pop();
    seen[r][c][used] = true;
    if (r == n - 1 && c == m - 1) {
      cout << cells << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      int now = used + (mine[nr][nc] == '1');
      if (now > 1 || seen[nr][nc][now]) continue;
      todo.push({nr, nc, now, cells + 1});
    }
  }
  cout << -1 << '\n';
}
