#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
  int n, row = 0, col = 0;
  cin >> n;
  vector<vector<int>> field(n, vector<int>(n));
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> field[r][c];
      if (field[r][c] == 9) row = r, col = c;
    }
  }
  int level = 2, wins = 0, seconds = 0;
  while (true) {
    field[row][col] = 0;
    vector<vector<int>> distance(n, vector<int>(n, -1));
    vector<array<int, 3>> rivals;
    queue<pair<int, int>> todo;
    distance[row][col] = 0;
    todo.push({row, col});
    while (!todo.empty()) {
      auto [r, c] = todo.front();
      todo.pop();
      if (field[r][c] != 0 && field[r][c] < level) rivals.push_back({distance[r][c], r, c});
      for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n || distance[nr][nc] != -1 || field[nr][nc] > level) continue;
        distance[nr][nc] = distance[r][c] + 1;
        todo.push({nr, nc});
      }
    }
    if (rivals.empty()) break;
    auto best = *min_element(rivals.begin(), rivals.end());
    seconds += best[0];
    row = best[1], col = best[2];
    if (++wins == level) level++, wins = 0;
  }
  cout << seconds << '\n';
}
