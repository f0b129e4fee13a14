// Keeps the whole route of each cell in the queue.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> plan(n);
  deque<tuple<int, int, string>> todo;
  for (int r = 0; r < n; r++) {
    cin >> plan[r];
    for (int c = 0; c < m; c++)
      if (plan[r][c] == 'A') todo.push_back({r, c, ""});
  }
  const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
  while (!todo.empty()) {
    auto [row, col, route] = todo.front();
    todo.pop_front();
    if (plan[row][col] == 'B') {
      cout << "YES\n" << route.size() << '\n' << route << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || plan[r][c] == '#') continue;
      if (plan[r][c] != 'B') plan[r][c] = '#';
      todo.push_back({r, c, route + "RLDU"[d]});
    }
  }
  cout << "NO\n";
}
