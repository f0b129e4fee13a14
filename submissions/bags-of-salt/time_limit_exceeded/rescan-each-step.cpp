// Scans the whole plain for each step of the route.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<string> plain(n);
  for (string& line : plain) cin >> line;
  vector<vector<int>> bags(n + 2, vector<int>(m + 2, k + 1)), before;
  bags[1][1] = 0;
  int cells = 1;
  for (; bags[n][m] > k && bags != before; cells++) {
    before = bags;
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= m; c++) {
        int around = min({before[r - 1][c], before[r + 1][c], before[r][c - 1], before[r][c + 1]});
        bags[r][c] = min(bags[r][c], around + (plain[r - 1][c - 1] == '1'));
      }
  }
  cout << (bags[n][m] > k ? -1 : cells) << '\n';
}
