#include <bits/stdc++.h>
using namespace std;

int main() {
  int rows, cols;
  cin >> rows >> cols;
  vector<string> now(rows);  // J marks every cell where the jackrabbit may be
  for (string& row : now) cin >> row;

  auto beside = [&](int r, int c, char what) {
    return (r > 0 && now[r - 1][c] == what) || (r + 1 < rows && now[r + 1][c] == what) ||
           (c > 0 && now[r][c - 1] == what) || (c + 1 < cols && now[r][c + 1] == what);
  };
  for (int minute = 1;; minute++) {
    vector<string> next = now;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (now[r][c] == 'J' && (r == 0 || r == rows - 1 || c == 0 || c == cols - 1)) {
          cout << minute << '\n';
          return 0;
        }
        if (now[r][c] == '#' || now[r][c] == 'F') continue;
        if (beside(r, c, 'J')) next[r][c] = 'J';
        if (beside(r, c, 'F')) next[r][c] = 'F';
      }
    }
    if (next == now) break;
    now = next;
  }
  cout << "IMPOSSIBLE\n";
}
