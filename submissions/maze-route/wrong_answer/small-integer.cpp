// Keeps distances in 16 bits, but a winding route has half a million moves.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<short>> dist(rows, vector<short>(cols, -1));
  queue<pair<int, int>> todo;
  dist[sr][sc] = 0;
  todo.push({sr, sc});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (maze[nr][nc] == '#' || dist[nr][nc] != -1) continue;
      dist[nr][nc] = dist[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  cout << dist[tr][tc] << '\n';
}
