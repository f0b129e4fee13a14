#include <bits/stdc++.h>
// Gives up after N*M/2+N+M days, believing a row snake is slowest.
// hint en: A winding line of persimmons can cover well over half the tray, one day for each. Allow for as many as N × M days.
// hint ko: 구불구불 이어진 감은 상자의 절반을 훨씬 넘게 채울 수 있고, 하루에 하나씩만 익습니다. 날수를 N × M까지 다룰 수 있게 하세요.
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
  while (q.size()) {
    auto [r, c] = q.front();
    q.pop();
    if (g[r][c] > n * m / 2 + n + m) break;
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (!g[a][b]) {
        g[a][b] = g[r][c] + 1;
        q.push({a, b});
      }
    }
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
