#include <bits/stdc++.h>
using namespace std;

// Marks a cell as it leaves the heap and never skips a marked one, so routes of equal cost pile up.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<vector<int>> fuel(rows, vector<int>(cols));
  for (auto& row : fuel) {
    for (int& cell : row) cin >> cell;
  }

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> best(rows, vector<int>(cols, INT_MAX));
  best[sr][sc] = 0;
  priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> todo;
  vector<vector<bool>> done(rows, vector<bool>(cols));
  todo.push({0, sr, sc});
  while (!todo.empty()) {
    auto [cost, r, c] = todo.top();
    todo.pop();
    done[r][c] = true;
    best[r][c] = min(best[r][c], cost);
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || done[nr][nc]) continue;
      todo.push({cost + fuel[nr][nc], nr, nc});
    }
  }
  cout << best[tr][tc] << '\n';
}
