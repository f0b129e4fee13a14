// Marks a chamber as it leaves the queue but does not skip marked ones, so the queue explodes.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int n;
  for (int cave = 1; cin >> n && n > 0; cave++) {
    vector<vector<int>> toll(n, vector<int>(n));
    for (auto& row : toll)
      for (int& chamber : row) cin >> chamber;

    vector<vector<int>> best(n, vector<int>(n, INT_MAX));
    priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> todo;
    todo.push({toll[0][0], 0, 0});
    while (!todo.empty()) {
      auto [paid, r, c] = todo.top();
      todo.pop();
      best[r][c] = min(best[r][c], paid);
      for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        int total = paid + toll[nr][nc];
        if (best[nr][nc] == INT_MAX) todo.push({total, nr, nc});
      }
    }
    cout << "Problem " << cave << ": " << best[n - 1][n - 1] << '\n';
  }
}
