// Searches the whole garden from each chaser.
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

vector<int> turns_from(int start_row, int start_col) {
  vector<int> turns(n * m, INT_MAX);
  queue<pair<int, int>> todo;
  turns[start_row * m + start_col] = 0;
  for (todo.push({start_row, start_col}); !todo.empty(); todo.pop()) {
    auto [row, col] = todo.front();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || garden[r][c] == '#' || turns[r * m + c] != INT_MAX) continue;
      turns[r * m + c] = turns[row * m + col] + 1;
      if (garden[start_row][start_col] == 'A') came[r][c] = d;
      todo.push({r, c});
    }
  }
  return turns;
}

int main() {
  cin >> n >> m;
  garden.resize(n);
  for (string& line : garden) cin >> line;
  vector<int> ara, danger(n * m, INT_MAX);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      if (garden[r][c] == 'A') ara = turns_from(r, c);
      if (garden[r][c] != 'M') continue;
      vector<int> turns = turns_from(r, c);
      for (int cell = 0; cell < n * m; cell++) danger[cell] = min(danger[cell], turns[cell]);
    }
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (ara[r * m + c] < danger[r * m + c] && (r == 0 || r == n - 1 || c == 0 || c == m - 1)) {
        print_route(r, c);
        return 0;
      }
  cout << "NO\n";
}
