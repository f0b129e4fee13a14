#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> grid(rows);
  for (string& row : grid) cin >> row;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> came(rows, vector<int>(cols, -1));  // the move that entered each cell
  queue<pair<int, int>> todo;
  todo.push({sr, sc});
  came[sr][sc] = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] == '#' || came[nr][nc] >= 0) continue;
      came[nr][nc] = d;
      todo.push({nr, nc});
    }
  }

  if (came[tr][tc] < 0) {
    cout << "-1\n";
    return 0;
  }
  string route;
  for (int r = tr, c = tc; r != sr || c != sc;) {
    int d = came[r][c];
    route += "UDLR"[d];
    r -= dr[d];
    c -= dc[d];
  }
  reverse(route.begin(), route.end());
  cout << route.size() << '\n' << route << '\n';
}
