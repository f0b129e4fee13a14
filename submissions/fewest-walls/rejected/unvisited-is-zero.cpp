// 0 also means unvisited, so cells that are reached without drilling are queued for ever.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int cols, rows;
  cin >> cols >> rows;
  vector<vector<char>> plan(rows, vector<char>(cols));
  for (auto& row : plan)
    for (char& cell : row) cin >> cell;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> best(rows, vector<int>(cols, 0));
  deque<array<int, 3>> todo;
  best[0][0] = 0;
  todo.push_back({0, 0, 0});
  while (!todo.empty()) {
    auto [drilled, r, c] = todo.front();
    todo.pop_front();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
      int total = drilled + (plan[nr][nc] == '1');
      if (best[nr][nc] != 0 && total >= best[nr][nc]) continue;
      best[nr][nc] = total;
      if (total == drilled) {
        todo.push_front({total, nr, nc});
      } else {
        todo.push_back({total, nr, nc});
      }
    }
  }
  cout << best[rows - 1][cols - 1] << '\n';
}
