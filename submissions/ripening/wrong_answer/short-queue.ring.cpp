#include <bits/stdc++.h>
// Circular queue of exactly 2^19 slots loses sources when more than half the tray is ripe.
// hint en: Nearly the whole tray may be ripe at the start, and all of those wait in the queue at once. Even a circular queue needs room for N × M slots.
// hint ko: 처음부터 거의 모든 감이 익어 있으면 그 감들이 한꺼번에 큐에 들어갑니다. 원형 큐라도 N × M개의 자리를 잡으세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, g[1000][1000];
int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> m >> n;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) cin >> g[i][j];
  const int Z = 1 << 19;
  static int q[Z];
  int h = 0, t = 0;
  for (int i = 0; i < n * m; i++)
    if (g[i / m][i % m] == 1) q[t] = i, t = (t + 1) % Z;
  while (h != t) {
    int r = q[h] / m, c = q[h] % m;
    h = (h + 1) % Z;
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (!g[a][b]) {
        g[a][b] = g[r][c] + 1;
        q[t] = a * m + b;
        t = (t + 1) % Z;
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
