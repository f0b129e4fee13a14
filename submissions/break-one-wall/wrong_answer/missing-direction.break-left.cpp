#include <bits/stdc++.h>
// Never blasts leftwards.
// hint en: The charge can blast rock in any of the four directions. Check that you allow a blast to the left.
// hint ko: 폭약으로는 상하좌우 어느 쪽 암벽이든 부술 수 있습니다. 왼쪽 암벽을 부수는 경우도 다루는지 확인하세요.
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
      if (t > s && k == 2) continue;
      d[t][a][b] = d[s][r][c] + 1;
      q.push({t, a, b});
    }
  }
  cout << -1;
}
