// Never uses the last bag.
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
    if (row == n - 1 && col == m - 1) {
      cout << cells << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      int bags = used + (plain[r][c] == '1');
      if (bags >= k || seen[r][c][bags]) continue;
      seen[r][c][bags] = true;
      todo.push({r, c, bags, cells + 1});
    }
  }
  cout << -1 << '\n';
}
