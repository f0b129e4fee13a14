// Works out the whole tray for one day after another.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int cols, rows;
  cin >> cols >> rows;
  vector<vector<int>> tray(rows + 2, vector<int>(cols + 2, -1));  // with empty slots all round
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= cols; c++) cin >> tray[r][c];
  }

  for (int days = 0;; days++) {
    auto next = tray;
    bool unripe = false;
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= cols; c++) {
        if (tray[r][c] != 0) continue;
        unripe = true;
        if (max({tray[r - 1][c], tray[r + 1][c], tray[r][c - 1], tray[r][c + 1]}) == 1) next[r][c] = 1;
      }
    }
    if (next == tray) {
      cout << (unripe ? -1 : days) << '\n';
      return 0;
    }
    tray = next;
  }
}
