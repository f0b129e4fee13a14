// Searches for the tap from each cell.
#include <bits/stdc++.h>
using namespace std;

int n, m, site[1000][1000], seen_by[1000][1000];

int sign(int start_row, int start_col) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}, search = start_row * m + start_col + 1;
  queue<array<int, 3>> todo;
  todo.push({start_row, start_col, 0});
  for (; !todo.empty(); todo.pop()) {
    auto [row, col, steps] = todo.front();
    if (site[row][col] != 1) return steps;
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || site[r][c] == 0 || seen_by[r][c] == search) continue;
      seen_by[r][c] = search;
      todo.push({r, c, steps + 1});
    }
  }
  return -1;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> site[r][c];
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cout << sign(r, c) << (c + 1 < m ? ' ' : '\n');
}
