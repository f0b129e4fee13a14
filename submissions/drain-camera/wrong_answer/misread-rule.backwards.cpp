// Prints the letters from the last to the first.
// hint en: Walking back from B gives the letters from the last to the first. Reverse them before you print them.
// hint ko: B에서 거슬러 올라가면 글자를 마지막 것부터 얻습니다. 뒤집어서 출력하세요.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> plan(n);
  deque<pair<int, int>> todo;
  for (int r = 0; r < n; r++) {
    cin >> plan[r];
    for (int c = 0; c < m; c++)
      if (plan[r][c] == 'A') todo.push_back({r, c});
  }
  const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
  vector<vector<int>> came(n, vector<int>(m, -1));
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop_front();
    if (plan[row][col] == 'B') {
      string route;
      while (plan[row][col] != 'A') {
        int d = came[row][col];
        route += "RLDU"[d];
        row -= dr[d], col -= dc[d];
      }
      cout << "YES\n" << route.size() << '\n' << route << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || plan[r][c] == '#' || came[r][c] != -1) continue;
      came[r][c] = d;
      todo.push_back({r, c});
    }
  }
  cout << "NO\n";
}
