// Goes over the whole grid to find the nearest unfinished cell, once for every cell.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int dr[] = {-1, 1, 0, 0, -1, -1, 1, 1}, dc[] = {0, 0, -1, 1, -1, 1, -1, 1};
  const double far = 1e9, diagonal = sqrt(2.0);
  vector<vector<double>> dist(rows, vector<double>(cols, far));
  vector<vector<bool>> done(rows, vector<bool>(cols));
  dist[sr][sc] = 0;
  while (true) {
    double length = far;
    int r = -1, c = -1;
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < cols; j++) {
        if (dist[i][j] < length && !done[i][j]) length = dist[i][j], r = i, c = j;
      }
    }
    if (r < 0) break;
    done[r][c] = true;
    for (int d = 0; d < 8; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      if (maze[nr][nc] == '#' || maze[r][nc] == '#' || maze[nr][c] == '#') continue;
      double total = length + (d < 4 ? 1 : diagonal);
      if (total >= dist[nr][nc]) continue;
      dist[nr][nc] = total;
    }
  }
  if (dist[tr][tc] == far) {
    puts("-1");
  } else {
    printf("%.9f\n", dist[tr][tc]);
  }
}
