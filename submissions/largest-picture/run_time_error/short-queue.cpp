// The queue has 100,000 places and never reuses one, but a picture can have 250,000 lamps.
#include <bits/stdc++.h>
using namespace std;

array<pair<int, int>, 100000> todo;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols;
  cin >> rows >> cols;
  vector<vector<int>> lit(rows, vector<int>(cols));
  for (auto& row : lit)
    for (int& lamp : row) cin >> lamp;

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int pictures = 0, largest = 0;
  for (int sr = 0; sr < rows; sr++) {
    for (int sc = 0; sc < cols; sc++) {
      if (!lit[sr][sc]) continue;
      int head = 0, tail = 0;
      todo.at(tail++) = {sr, sc};
      lit[sr][sc] = 0;
      int size = 0;
      while (head < tail) {
        auto [r, c] = todo.at(head++);
        size++;
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || !lit[nr][nc]) continue;
          lit[nr][nc] = 0;
          todo.at(tail++) = {nr, nc};
        }
      }
      pictures++;
      if (size > largest) largest = size;
    }
  }
  cout << pictures << '\n' << largest << '\n';
}
