#include <bits/stdc++.h>
using namespace std;

// Has no heap, and looks through the whole grid for the cheapest cell at every step.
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
  vector<vector<char>> done(rows, vector<char>(cols));
  while (!done[tr][tc]) {
    int r = 0, c = 0, cost = INT_MAX;
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < cols; j++) {
        if (!done[i][j] && best[i][j] < cost) r = i, c = j, cost = best[i][j];
      }
    }
    done[r][c] = true;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      best[nr][nc] = min(best[nr][nc], cost + fuel[nr][nc]);
    }
  }
  cout << best[tr][tc] << '\n';
}
