#include <bits/stdc++.h>
using namespace std;

int best[1001][1001];

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= m; c++) {
      int litter;
      cin >> litter;
      best[r][c] = litter + max(best[r - 1][c], best[r][c - 1]);
    }
  }
  cout << best[n][m] << '\n';
}
