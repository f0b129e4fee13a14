// Assumes that the edge of the photograph is all cheese.
// hint en: The first and last rows and columns may have air too, and a hole there counts.
// hint ko: 첫 행과 마지막 행, 첫 열과 마지막 열에도 빈 칸이 있을 수 있고, 그곳의 구멍도 셉니다.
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
  for (int r = 1; r < n - 1; r++)
    for (int c = 1; c < m - 1; c++)
      if (photo[r][c] == '.') {
        holes++;
        fill_hole(r, c);
      }
  cout << holes << '\n';
}
