#include <bits/stdc++.h>
using namespace std;

int sums[301][301];

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m, queries;
  cin >> n >> m;
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= m; c++) {
      cin >> sums[r][c];
      sums[r][c] += sums[r - 1][c] + sums[r][c - 1] - sums[r - 1][c - 1];
    }
  }
  cin >> queries;
  while (queries--) {
    int r1, c1, r2, c2;
    cin >> r1 >> c1 >> r2 >> c2;
    cout << sums[r2][c2] - sums[r1 - 1][c2] - sums[r2][c1 - 1] + sums[r1 - 1][c1 - 1] << '\n';
  }
}
