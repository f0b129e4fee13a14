#include <bits/stdc++.h>
// The day lives in a 19-bit field, which wraps past 524287.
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
  struct S {
    unsigned r : 10, c : 10, d : 19;
  };
  queue<S> q;
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < m; j++)
      if (g[i][j] == 1) q.push({i, j, 0});
  int z = 0;
  while (q.size()) {
    S s = q.front();
    q.pop();
    int r = s.r, c = s.c;
    z = s.d;
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (!g[a][b]) {
        g[a][b] = 1;
        S t = s;
        t.r = a;
        t.c = b;
        t.d++;
        q.push(t);
      }
    }
  }
  for (int i = 0; i < n * m; i++)
    if (!g[i / m][i % m]) z = -1;
  cout << z;
}
