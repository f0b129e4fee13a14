#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<vector<int>> steps(n, vector<int>(m, -1));
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      int cell;
      cin >> cell;
      if (cell == 1) steps[r][c] = 0, todo.push({r, c});
    }
  int farthest = 0;
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    farthest = steps[row][col];
    for (int r = row - 1; r <= row + 1; r++)
      for (int c = col - 1; c <= col + 1; c++) {
        if (r < 0 || r >= n || c < 0 || c >= m || steps[r][c] != -1) continue;
        steps[r][c] = farthest + 1;
        todo.push({r, c});
      }
  }
  cout << farthest << '\n';
}
