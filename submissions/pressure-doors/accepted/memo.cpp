#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int m, n, pressure[500][500], known[500][500];

int routes(int row, int col) {
  if (row == m - 1 && col == n - 1) return 1;
  if (known[row][col] != -1) return known[row][col];
  int total = 0;
  for (int d = 0; d < 4; d++) {
    int r = row + dr[d], c = col + dc[d];
    if (r >= 0 && r < m && c >= 0 && c < n && pressure[r][c] < pressure[row][col]) total += routes(r, c);
  }
  return known[row][col] = total;
}

int main() {
  ios::sync_with_stdio(false);
  cin >> m >> n;
  for (int r = 0; r < m; r++)
    for (int c = 0; c < n; c++) cin >> pressure[r][c];
  memset(known, -1, sizeof known);
  cout << routes(0, 0) << '\n';
}
