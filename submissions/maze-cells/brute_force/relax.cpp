// Improves every cell from its neighbours until nothing changes.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> garden(n);
  for (string& line : garden) cin >> line;

  vector<vector<int>> best(n + 2, vector<int>(m + 2, n * m + 1));  // with a margin all round
  best[1][1] = 1;
  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= m; c++) {
        if (garden[r - 1][c - 1] == '0') continue;
        int cells = 1 + min({best[r - 1][c], best[r + 1][c], best[r][c - 1], best[r][c + 1]});
        if (cells < best[r][c]) {
          best[r][c] = cells;
          changed = true;
        }
      }
    }
  }
  cout << best[n][m] << '\n';
}
