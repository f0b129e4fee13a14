#include <bits/stdc++.h>
using namespace std;

int side[1001][1001];

int main() {
  int n, m, best = 0;
  cin >> n >> m;
  for (int r = 1; r <= n; r++) {
    string row;
    cin >> row;
    for (int c = 1; c <= m; c++) {
      if (row[c - 1] == '1') side[r][c] = 1 + min({side[r - 1][c], side[r][c - 1], side[r - 1][c - 1]});
      best = max(best, side[r][c]);
    }
  }
  cout << best * best << '\n';
}
