#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, m, best, ore[500][500];
vector<vector<int>> taken;

void extend(int r, int c, int size, int total) {
  if (size == 4) {
    best = max(best, total);
    return;
  }
  for (int d = 0; d < 4; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 0 || nr >= n || nc < 0 || nc >= m || taken[nr][nc]) continue;
    taken[nr][nc] = 1;
    extend(nr, nc, size + 1, total + ore[nr][nc]);
    if (size == 2) extend(r, c, size + 1, total + ore[nr][nc]);  // the T
    taken[nr][nc] = 0;
  }
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &ore[r][c]);
  taken.assign(n, vector<int>(m));
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      taken[r][c] = 1;
      extend(r, c, 1, ore[r][c]);
      taken[r][c] = 0;
    }
  }
  printf("%d\n", best);
}
