#include <bits/stdc++.h>
// Circular queue of 50, believing that a frontier is at most 2N.
// hint en: More cells can wait in the queue at once than the sides of the grid suggest, and a small circular queue then overwrites them. Use a queue that grows.
// hint ko: 큐에서 동시에 기다리는 칸은 격자의 가로세로 길이로 어림한 것보다 많을 수 있고, 작은 원형 큐는 이를 덮어씁니다. 크기가 늘어나는 큐를 쓰세요.
using namespace std;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int n, m;
string g[25];
vector<int> z;
int f(int r, int c) {
  int q[50], h = 0, t = 1, s = 1;
  q[0] = r * 25 + c;
  g[r][c] = '0';
  while (h != t) {
    r = q[h] / 25;
    c = q[h] % 25;
    h = (h + 1) % 50;
    for (int k = 0; k < 4; k++) {
      int a = r + dr[k], b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m) continue;
      if (g[a][b] == '1') {
        g[a][b] = '0';
        s++;
        q[t] = a * 25 + b;
        t = (t + 1) % 50;
      }
    }
  }
  return s;
}
int main() {
  cin >> n;
  m = n;
  for (int i = 0; i < n; i++) cin >> g[i];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (g[i][j] == '1') z.push_back(f(i, j));
  sort(z.begin(), z.end());
  cout << z.size() << "\n";
  for (int x : z) cout << x << "\n";
}
