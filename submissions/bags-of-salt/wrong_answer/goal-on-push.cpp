// Looks for the farm only after a step.
#include <bits/stdc++.h>
using namespace std;

bool seen[1000][1000][11];

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<string> plain(n);
  for (string& line : plain) cin >> line;
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<array<int, 4>> todo;
  seen[0][0][0] = true;
  todo.push({0, 0, 0, 1});
  while (!todo.empty()) {
    auto [row, col, used, cells] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      int bags = used + (plain[r][c] == '1');
      if (bags > k || seen[r][c][bags]) continue;
      if (r == n - 1 && c == m - 1) {
        cout << cells + 1 << '\n';
        return 0;
      }
      seen[r][c][bags] = true;
      todo.push({r, c, bags, cells + 1});
    }
  }
  cout << -1 << '\n';
}
