#include <bits/stdc++.h>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  for (int k = 1; k <= cases; k++) {
    int n, m, best = 0;
    cin >> n >> m;
    vector<vector<int>> chart(n, vector<int>(n));
    for (auto& row : chart)
      for (int& stars : row) cin >> stars;
    for (int top = 0; top + m <= n; top++) {
      for (int left = 0; left + m <= n; left++) {
        int sum = 0;
        for (int r = top; r < top + m; r++)
          for (int c = left; c < left + m; c++) sum += chart[r][c];
        best = max(best, sum);
      }
    }
    cout << '#' << k << ' ' << best << '\n';
  }
}
