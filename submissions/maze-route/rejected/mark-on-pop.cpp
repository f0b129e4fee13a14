// Marks a cell only when it leaves the queue, so it is queued once for every shortest route to it.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> dist(rows, vector<int>(cols, -1));
  queue<tuple<int, int, int>> todo;
  todo.push({sr, sc, 0});
  while (!todo.empty()) {
    auto [r, c, moves] = todo.front();
    todo.pop();
    if (dist[r][c] == -1) dist[r][c] = moves;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (maze[nr][nc] == '#' || dist[nr][nc] != -1) continue;
      todo.push({nr, nc, moves + 1});
    }
  }
  cout << dist[tr][tc] << '\n';
}
