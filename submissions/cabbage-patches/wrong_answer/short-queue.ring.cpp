#include <bits/stdc++.h>
// Circular queue of 100, believing that a frontier is at most N+M.
// hint en: More cells can wait in the queue at once than the sides of the grid suggest, and a small circular queue then overwrites them. Use a queue that grows.
// hint ko: 큐에서 동시에 기다리는 칸은 격자의 가로세로 길이로 어림한 것보다 많을 수 있고, 작은 원형 큐는 이를 덮어씁니다. 크기가 늘어나는 큐를 쓰세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, K, g[52][52], v[52][52];
void f(int r, int c) {
  int q[100], h = 0, t = 1;
  q[0] = r * 50 + c;
  v[r][c] = 1;
  while (h != t) {
    r = q[h] / 50;
    c = q[h] % 50;
    h = (h + 1) % 100;
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (g[a][b] && !v[a][b]) {
        v[a][b] = 1;
        q[t] = a * 50 + b;
        t = (t + 1) % 100;
      }
    }
  }
}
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
    int z = 0;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
        if (g[i][j] && !v[i][j]) f(i, j), z++;
    cout << z << "\n";
  }
}
