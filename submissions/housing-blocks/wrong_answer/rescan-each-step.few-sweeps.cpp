#include <bits/stdc++.h>
// Only 2N rounds of forward and backward label spreading.
// hint en: A fixed number of sweeps may not carry a label to the end of a winding block. Repeat until nothing changes, or search each block with a queue.
// hint ko: 정해진 횟수만 훑으면 구불구불한 구역의 끝까지 번호가 퍼지지 않을 수 있습니다. 바뀌는 칸이 없을 때까지 반복하거나, 구역마다 큐로 탐색하세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m;
string g[25];
vector<int> z;
int main() {
  cin >> n;
  m = n;
  for (int i = 0; i < n; i++) cin >> g[i];
  int v[625];
  iota(v, v + 625, 0);
  for (int t = 0; t < 4 * n; t++)
    for (int i = 0; i < n * n; i++) {
      int u = t % 2 ? n * n - 1 - i : i, r = u / n, c = u % n;
      if (g[r][c] == '1')
        for (int k = 0; k < 4; k++) {
          int a = r + dr[k], b = c + dc[k];
          if (a < 0 || b < 0 || a >= n || b >= m) continue;
          if (g[a][b] == '1') v[u] = min(v[u], v[a * n + b]);
        }
    }
  map<int, int> s;
  for (int i = 0; i < n * n; i++)
    if (g[i / n][i % n] == '1') s[v[i]]++;
  for (auto x : s) z.push_back(x.second);
  sort(z.begin(), z.end());
  cout << z.size() << "\n";
  for (int x : z) cout << x << "\n";
}
