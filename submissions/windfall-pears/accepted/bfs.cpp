#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> orchard(n);
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++) {
    cin >> orchard[r];
    for (int c = 0; c < m; c++)
      if (orchard[r][c] == 'I') todo.push({r, c});
  }
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int pears = 0;
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || orchard[r][c] == 'X') continue;
      if (orchard[r][c] == 'P') pears++;
      orchard[r][c] = 'X';
      todo.push({r, c});
    }
  }
  if (pears == 0) cout << "TT\n";
  else cout << pears << '\n';
}
