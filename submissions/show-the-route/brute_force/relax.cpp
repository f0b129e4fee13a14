#include <bits/stdc++.h>
using namespace std;

// Keeps a whole route for every cell, and improves them all as many times as there are cells.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<string> grid(rows);
  for (string& row : grid) cin >> row;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  map<pair<int, int>, string> best{{{sr, sc}, ""}};
  for (int round = 0; round < rows * cols; round++) {
    const auto known = best;
    for (const auto& [at, route] : known) {
      for (int d = 0; d < 4; d++) {
        int r = at.first + dr[d], c = at.second + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#') continue;
        if (!best.count({r, c}) || best[{r, c}].size() > route.size()) best[{r, c}] = route + "UDLR"[d];
      }
    }
  }
  if (best.count({tr, tc})) {
    cout << best[{tr, tc}].size() << '\n' << best[{tr, tc}] << '\n';
  } else {
    cout << "-1\n";
  }
}
