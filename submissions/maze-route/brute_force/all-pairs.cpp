// Floyd and Warshall's algorithm: works out the distance between every pair of cells.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> maze(rows);
  for (string& line : maze) cin >> line;

  const int far = 1000000;
  int n = rows * cols;
  vector<vector<int>> dist(n, vector<int>(n, far));
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      int r1 = i / cols, c1 = i % cols, r2 = j / cols, c2 = j % cols;
      if (maze[r1][c1] == '#' || maze[r2][c2] == '#') continue;
      int apart = abs(r1 - r2) + abs(c1 - c2);
      if (apart <= 1) dist[i][j] = apart;
    }
  }
  for (int k = 0; k < n; k++) {
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j]);
    }
  }
  int best = dist[sr * cols + sc][tr * cols + tc];
  cout << (best < far ? best : -1) << '\n';
}
