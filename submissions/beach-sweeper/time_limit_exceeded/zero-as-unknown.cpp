// Searches again from every cell that has no litter before it.
#include <bits/stdc++.h>
using namespace std;

int beach[1000][1000], known[1000][1000];

int best(int r, int c) {
  if (r < 0 || c < 0) return 0;
  if (known[r][c] == 0) known[r][c] = beach[r][c] + max({best(r - 1, c), best(r, c - 1), best(r - 1, c - 1)});
  return known[r][c];
}

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> beach[r][c];
  cout << best(n - 1, m - 1) << '\n';
}
