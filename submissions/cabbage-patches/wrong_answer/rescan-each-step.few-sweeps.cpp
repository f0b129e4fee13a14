#include <bits/stdc++.h>
// Spreads the least label with only 100 in-place sweeps.
// hint en: A fixed number of sweeps may not carry a label to the end of a winding patch. Repeat until nothing changes, or search each patch with a queue.
// hint ko: 정해진 횟수만 훑으면 구불구불한 텃밭의 끝까지 번호가 퍼지지 않을 수 있습니다. 바뀌는 칸이 없을 때까지 반복하거나, 텃밭마다 큐로 탐색하세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, K, g[52][52], v[52][52];
int main() {
  int T;
  cin >> T;
  while (T--) {
    cin >> m >> n >> K;
    memset(g, 0, sizeof g);
    memset(v, 0, sizeof v);
    for (int i = 0; i < K; i++) {
      int x, y;
      cin >> x >> y;
      g[y][x] = 1;
    }
    for (int i = 0; i < n * m; i++) v[i / m][i % m] = i;
    for (int t = 0; t < 100; t++)
      for (int i = 0; i < n * m; i++) {
        int u = t % 2 ? n * m - 1 - i : i, r = u / m, c = u % m;
        if (g[r][c])
          for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 0 || b < 0 || a >= n || b >= m) continue;
            if (g[a][b]) v[r][c] = min(v[r][c], v[a][b]);
          }
      }
    int z = 0;
    for (int i = 0; i < n * m; i++) z += g[i / m][i % m] && v[i / m][i % m] == i;
    cout << z << "\n";
  }
}
