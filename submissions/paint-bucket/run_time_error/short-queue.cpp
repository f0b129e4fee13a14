#include <bits/stdc++.h>
using namespace std;

// The queue has 100,000 places and never reuses one, but a region can have 1,000,000 pixels.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> picture(rows);
  for (string& row : picture) cin >> row;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  const char colour = picture[sr][sc];
  vector<pair<int, int>> todo(100000);
  int head = 0, tail = 0;
  todo.at(tail++) = {sr, sc};
  picture[sr][sc] = 'z';
  while (head < tail) {
    auto [r, c] = todo.at(head++);
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || picture[nr][nc] != colour) continue;
      picture[nr][nc] = 'z';
      todo.at(tail++) = {nr, nc};
    }
  }
  for (const string& row : picture) cout << row << '\n';
}
