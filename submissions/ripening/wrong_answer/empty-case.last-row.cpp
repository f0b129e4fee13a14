#include <bits/stdc++.h>
// Prints 0 if ripe ones exist, nothing spreads and no unripe is seen before the last row.
// hint en: Print 0 only if no persimmon is unripe, and -1 if one can never ripen. Check that you look for unripe ones in every row, the last included.
// hint ko: 익지 않은 감이 없을 때만 0이고, 끝내 익지 않는 감이 있으면 -1입니다. 익지 않은 감을 마지막 행까지 빠짐없이 찾는지 확인하세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, g[1000][1000];
int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> m >> n;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) cin >> g[i][j];
  queue<pair<int, int>> q;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      if (g[i][j] == 1) q.push({i, j});
  int u = 0;
  for (int i = 0; i < n - 1; i++)
    for (int j = 0; j < m; j++) u += !g[i][j];
  bool big = n > 2 && q.size();
  while (q.size()) {
    auto [r, c] = q.front();
    q.pop();
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (!g[a][b]) {
        g[a][b] = g[r][c] + 1;
        q.push({a, b});
      }
    }
  }
  int x = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) x = max(x, g[i][j]);
  if (big && !u && x == 1) {
    cout << 0;
    return 0;
  }
  int z = 1;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      if (!g[i][j]) {
        cout << -1;
        return 0;
      }
      z = max(z, g[i][j]);
    }
  cout << z - 1;
}
