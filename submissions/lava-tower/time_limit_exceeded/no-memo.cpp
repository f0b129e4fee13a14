// Follows every route that is still shorter than the best complete one.
// hint en: There are far too many routes to follow each one. A breadth-first search visits each cell once, at its earliest time.
// hint ko: 경로가 너무 많아 하나씩 따라갈 수 없습니다. 너비 우선 탐색을 쓰면 각 칸을 가장 이른 시각에 한 번만 방문합니다.
#include <bits/stdc++.h>
using namespace std;

const int never = 1e9, dr[] = {-1, 0, 1, 0}, dc[] = {0, -1, 0, 1};
int rows, cols, best = never, covered[52][52];
char grid[52][53];
bool on_route[52][52];

void walk(int r, int c, int minute) {
  if (!grid[r][c] || grid[r][c] == 'X' || on_route[r][c] || minute >= min(best, covered[r][c])) return;
  if (grid[r][c] == 'D') best = minute;
  on_route[r][c] = true;
  for (int d = 0; d < 4; d++) walk(r + dr[d], c + dc[d], minute + 1);
  on_route[r][c] = false;
}

int main() {
  cin >> rows >> cols;
  queue<pair<int, int>> lava;
  pair<int, int> start;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++) {
      cin >> grid[r][c];
      covered[r][c] = grid[r][c] == '*' ? 0 : never;
      if (grid[r][c] == '*') lava.push({r, c});
      if (grid[r][c] == 'S') start = {r, c};
    }
  for (; !lava.empty(); lava.pop()) {
    auto [r, c] = lava.front();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (covered[nr][nc] != never || grid[nr][nc] == 'X' || grid[nr][nc] == 'D') continue;
      covered[nr][nc] = covered[r][c] + 1;
      lava.push({nr, nc});
    }
  }
  walk(start.first, start.second, 0);
  cout << (best == never ? "KAKTUS" : to_string(best)) << '\n';
}
