#include <bits/stdc++.h>
// Circular queue of 256 overwrites itself when the frontier is wider.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, d[100][100];
string g[100];
int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) cin >> g[i];
  int q[256], h = 0, t = 1;
  q[0] = 0;
  d[0][0] = 1;
  while (h != t) {
    int r = q[h] / m, c = q[h] % m;
    h = (h + 1) % 256;
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (g[a][b] == '1' && !d[a][b]) {
        d[a][b] = d[r][c] + 1;
        q[t] = a * m + b;
        t = (t + 1) % 256;
      }
    }
  }
  cout << d[n - 1][m - 1];
}
