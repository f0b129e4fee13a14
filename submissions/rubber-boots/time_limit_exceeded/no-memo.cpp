// Follows every route over dry ground that is still shorter than the best complete one.
// hint en: There are far too many routes to follow each one. A breadth-first search visits each cell once, at its earliest time.
// hint ko: 경로가 너무 많아 하나씩 따라갈 수 없습니다. 너비 우선 탐색을 쓰면 각 칸을 가장 이른 시각에 한 번만 방문합니다.
#include <bits/stdc++.h>
using namespace std;

int n, m, best, grid[100][100];
bool on_route[100][100];

void walk(int r, int c, int moves) {
  if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] == 1 || on_route[r][c] || moves >= best) return;
  int remaining = n - 1 - r + m - 1 - c;
  if (grid[r][c] == 2 || remaining == 0) {
    best = min(best, moves + remaining);
    return;
  }
  on_route[r][c] = true;
  walk(r + 1, c, moves + 1);
  walk(r, c + 1, moves + 1);
  walk(r - 1, c, moves + 1);
  walk(r, c - 1, moves + 1);
  on_route[r][c] = false;
}

int main() {
  int limit;
  cin >> n >> m >> limit;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> grid[r][c];
  best = limit + 1;
  walk(0, 0, 0);
  cout << (best > limit ? "Fail" : to_string(best)) << '\n';
}
