// Makes a new visited array for every starting cell.
// hint en: Clearing the whole visited array for each cell takes too long. Unmark each cell when the search returns from it.
// hint ko: 칸마다 방문 배열 전체를 초기화하면 너무 오래 걸립니다. 탐색에서 돌아올 때 그 칸의 표시만 지우세요.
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
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      taken = vector<vector<int>>(n, vector<int>(m));
      taken[r][c] = 1;
      extend(r, c, 1, ore[r][c]);
    }
  }
  printf("%d\n", best);
}
