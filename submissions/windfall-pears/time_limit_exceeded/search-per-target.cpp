// Searches for the piglet from each pear.
#include <bits/stdc++.h>
using namespace std;

int n, m, seen_by[600][600];
string orchard[600];

bool finds_piglet(int start_row, int start_col) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}, search = start_row * m + start_col + 1;
  queue<pair<int, int>> todo;
  todo.push({start_row, start_col});
  for (; !todo.empty(); todo.pop()) {
    auto [row, col] = todo.front();
    if (orchard[row][col] == 'I') return true;
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || orchard[r][c] == 'X' || seen_by[r][c] == search) continue;
      seen_by[r][c] = search;
      todo.push({r, c});
    }
  }
  return false;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> orchard[r];
  int pears = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) pears += orchard[r][c] == 'P' && finds_piglet(r, c);
  cout << (pears ? to_string(pears) : "TT") << '\n';
}
