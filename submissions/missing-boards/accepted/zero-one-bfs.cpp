#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<string> attic(n);
  for (string& line : attic) cin >> line;
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> boards(n, vector<int>(n, INT_MAX));
  deque<pair<int, int>> todo{{0, 0}};
  boards[0][0] = 0;
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop_front();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= n) continue;
      int hole = attic[r][c] == '0';
      if (boards[row][col] + hole >= boards[r][c]) continue;
      boards[r][c] = boards[row][col] + hole;
      if (hole) todo.push_back({r, c});
      else todo.push_front({r, c});
    }
  }
  cout << boards[n - 1][n - 1] << '\n';
}
