#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> picture(rows);
  for (string& row : picture) cin >> row;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  const char colour = picture[sr][sc];
  queue<pair<int, int>> todo;
  todo.push({sr, sc});
  picture[sr][sc] = 'z';
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || picture[nr][nc] != colour) continue;
      picture[nr][nc] = 'z';
      todo.push({nr, nc});
    }
  }
  for (const string& row : picture) cout << row << '\n';
}
