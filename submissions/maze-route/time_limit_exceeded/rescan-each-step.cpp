// Goes over the whole grid at every step to find the cells that were just reached.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> dist(rows, vector<int>(cols, -1));
  dist[sr][sc] = 0;
  bool grew = true;
  for (int now = 0; grew; now++) {
    grew = false;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (dist[r][c] != now) continue;
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
          if (maze[nr][nc] == '#' || dist[nr][nc] != -1) continue;
          dist[nr][nc] = dist[r][c] + 1;
          grew = true;
        }
      }
    }
  }
  cout << dist[tr][tc] << '\n';
}
