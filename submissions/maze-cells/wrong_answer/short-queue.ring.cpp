#include <bits/stdc++.h>
// Circular queue of 256 overwrites itself when the frontier is wider.
// hint en: More cells can wait in the queue at once than the sides of the grid suggest, and a small circular queue then overwrites them. Use a queue that grows.
// hint ko: 큐에서 동시에 기다리는 칸은 격자의 가로세로 길이로 어림한 것보다 많을 수 있고, 작은 원형 큐는 이를 덮어씁니다. 크기가 늘어나는 큐를 쓰세요.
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
