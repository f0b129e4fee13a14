#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cols, rows;
  while (cin >> cols >> rows && cols > 0) {
    vector<vector<int>> land(rows, vector<int>(cols));
    for (auto& row : land)
      for (int& cell : row) cin >> cell;

    int islands = 0;
    for (int sr = 0; sr < rows; sr++) {
      for (int sc = 0; sc < cols; sc++) {
        if (!land[sr][sc]) continue;
        islands++;
        queue<pair<int, int>> todo;
        todo.push({sr, sc});
        land[sr][sc] = 0;
        while (!todo.empty()) {
          auto [r, c] = todo.front();
          todo.pop();
          for (int nr = r - 1; nr <= r + 1; nr++) {
            for (int nc = c - 1; nc <= c + 1; nc++) {
              if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || !land[nr][nc]) continue;
              land[nr][nc] = 0;
              todo.push({nr, nc});
            }
          }
        }
      }
    }
    cout << islands << '\n';
  }
}
