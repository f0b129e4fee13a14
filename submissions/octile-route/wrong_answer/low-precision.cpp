// Adds lengths up in float, whose rounding errors grow along a long route.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1}, dc[] = {0, 0, -1, 1, -1, 1, -1, 1};
  const float far = 1e9, diagonal = sqrt(2.0);
  vector<vector<float>> dist(rows, vector<float>(cols, far));
  using Entry = tuple<float, int, int>;
  priority_queue<Entry, vector<Entry>, greater<Entry>> todo;
  dist[sr][sc] = 0;
  todo.push({0, sr, sc});
  while (!todo.empty()) {
    auto [length, r, c] = todo.top();
    todo.pop();
    if (length > dist[r][c]) continue;
    for (int d = 0; d < 8; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (maze[nr][nc] == '#' || maze[r][nc] == '#' || maze[nr][c] == '#') continue;
      float total = length + (d < 4 ? 1 : diagonal);
      if (total >= dist[nr][nc]) continue;
      dist[nr][nc] = total;
      todo.push({total, nr, nc});
    }
  }
  if (dist[tr][tc] == far) {
    puts("-1");
  } else {
    printf("%.9f\n", dist[tr][tc]);
  }
}
