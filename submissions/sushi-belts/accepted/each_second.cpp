#include <bits/stdc++.h>
using namespace std;

int plates[300][300];

int main() {
  int n, m, seconds;
  scanf("%d %d %d", &n, &m, &seconds);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &plates[r][c]);
  for (int d = 0; d < min(n, m) / 2; d++) {
    int bottom = n - 1 - d, right = m - 1 - d;
    for (int second = 0; second < seconds; second++) {
      int corner = plates[d][d];
      for (int c = d; c < right; c++) plates[d][c] = plates[d][c + 1];
      for (int r = d; r < bottom; r++) plates[r][right] = plates[r + 1][right];
      for (int c = right; c > d; c--) plates[bottom][c] = plates[bottom][c - 1];
      for (int r = bottom; r > d; r--) plates[r][d] = plates[r - 1][d];
      plates[d + 1][d] = corner;
    }
  }
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) printf("%d%c", plates[r][c], c + 1 < m ? ' ' : '\n');
}
