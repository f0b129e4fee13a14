#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> garden;

int farthest(int start_row, int start_col) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> moves(n, vector<int>(m, -1));
  queue<pair<int, int>> todo;
  moves[start_row][start_col] = 0;
  todo.push({start_row, start_col});
  int last = 0;
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    last = moves[row][col];
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || garden[r][c] == 'W' || moves[r][c] != -1) continue;
      moves[r][c] = last + 1;
      todo.push({r, c});
    }
  }
  return last;
}

int main() {
  cin >> n >> m;
  garden.resize(n);
  for (string& line : garden) cin >> line;
  int longest = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (garden[r][c] == 'L') longest = max(longest, farthest(r, c));
  cout << longest << '\n';
}
