#include <bits/stdc++.h>
// Circular queue of exactly 2^19 slots loses sources when more than half the tray is ripe.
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
