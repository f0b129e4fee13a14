#include <bits/stdc++.h>
// Blasts only when the cell straight behind is a tunnel or is outside the mine.
// hint en: Blasted rock becomes an ordinary tunnel, so the miner can turn in it. Allow a blast even when there is more rock straight behind.
// hint ko: 부순 암벽은 보통 갱도가 되므로 그 칸에서 방향을 꺾을 수 있습니다. 바로 뒤 칸이 암벽이어도 부술 수 있게 하세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, d[2][1000][1000];
string g[1000];
int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) cin >> g[i];
  queue<array<int, 3>> q;
  q.push({0, 0, 0});
  d[0][0][0] = 1;
  while (q.size()) {
    auto [s, r, c] = q.front();
    q.pop();
    if (r == n - 1 && c == m - 1) {
      cout << d[s][r][c];
      return 0;
    }
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      int t = s + (g[a][b] == '1');
      if (t > 1 || d[t][a][b]) continue;
      int x = a + dr[k], y = b + dc[k];
      if (t > s && x >= 0 && y >= 0 && x < n && y < m && g[x][y] == '1') continue;
      d[t][a][b] = d[s][r][c] + 1;
      q.push({t, a, b});
    }
  }
  cout << -1;
}
