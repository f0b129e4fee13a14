#include <bits/stdc++.h>
// Circular queue of 8192 states overwrites itself on a wide frontier.
// hint en: More cells can wait in the queue at once than the sides of the grid suggest, and a small circular queue then overwrites them. Use a queue that grows.
// hint ko: 큐에서 동시에 기다리는 칸은 격자의 가로세로 길이로 어림한 것보다 많을 수 있고, 작은 원형 큐는 이를 덮어씁니다. 크기가 늘어나는 큐를 쓰세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m, d[2][1000][1000];
string g[1000];
int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) cin >> g[i];
  struct {
    array<int, 3> a[8192];
    int h = 0, t = 0;
    void push(array<int, 3> x) {
      a[t] = x;
      t = (t + 1) % 8192;
    }
    void pop() { h = (h + 1) % 8192; }
    auto front() { return a[h]; }
    bool size() { return h != t; }
  } q;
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
      d[t][a][b] = d[s][r][c] + 1;
      q.push({t, a, b});
    }
  }
  cout << -1;
}
