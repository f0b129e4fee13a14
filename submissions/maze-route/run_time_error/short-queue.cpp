// The queue has 100,000 places and never reuses one, but a search can push every cell.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> dist(rows, vector<int>(cols, -1));
  vector<pair<int, int>> todo(100000);
  int head = 0, tail = 0;
  dist[sr][sc] = 0;
  todo.at(tail++) = {sr, sc};
  while (head < tail) {
    auto [r, c] = todo.at(head++);
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (maze[nr][nc] == '#' || dist[nr][nc] != -1) continue;
      dist[nr][nc] = dist[r][c] + 1;
      todo.at(tail++) = {nr, nc};
    }
  }
  cout << dist[tr][tc] << '\n';
}
