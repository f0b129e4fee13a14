#include <bits/stdc++.h>
using namespace std;

const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
int n, m, came[1000][1000];
vector<string> garden;

void print_route(int row, int col) {
  string route;
  while (garden[row][col] != 'A') {
    int d = came[row][col];
    route += "RLDU"[d];
    row -= dr[d], col -= dc[d];
  }
  reverse(route.begin(), route.end());
  cout << "YES\n" << route.size() << '\n' << route << '\n';
}

int main() {
  cin >> n >> m;
  garden.resize(n);
  for (string& line : garden) cin >> line;
  // Each cell belongs to the side that gets there first. The chasers are ahead in the queue, and win a tie.
  vector<string> owner = garden;
  queue<pair<int, int>> todo;
  for (char side : {'M', 'A'})
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (owner[r][c] == side) todo.push({r, c});
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || owner[r][c] != '.') continue;
      owner[r][c] = owner[row][col];
      came[r][c] = d;
      todo.push({r, c});
    }
  }
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (owner[r][c] == 'A' && (r == 0 || r == n - 1 || c == 0 || c == m - 1)) {
        print_route(r, c);
        return 0;
      }
  cout << "NO\n";
}
