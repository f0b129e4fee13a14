// Looks for each hole from the top left cell again.
#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> photo;

void fill_hole(int start_row, int start_col) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<pair<int, int>> todo{{start_row, start_col}};
  while (!todo.empty()) {
    auto [row, col] = todo.back();
    todo.pop_back();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || photo[r][c] == '#') continue;
      photo[r][c] = '#';
      todo.push_back({r, c});
    }
  }
}

int main() {
  cin >> n >> m;
  photo.resize(n);
  for (string& line : photo) cin >> line;
  int holes = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (photo[r][c] == '.') {
        holes++;
        photo[r][c] = '#';
        fill_hole(r, c);
        r = 0, c = -1;
      }
  cout << holes << '\n';
}
