// Goes over the whole rack once for every day.
#include <bits/stdc++.h>
using namespace std;

int rack[102][102][102];  // with a margin of places that never ripen

int main() {
  ios::sync_with_stdio(false);
  int cols, rows, shelves;
  cin >> cols >> rows >> shelves;
  for (int h = 1; h <= shelves; h++)
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= cols; c++) cin >> rack[h][r][c];

  for (int day = 0;; day++) {
    vector<int*> ripening;
    bool waiting = false;
    for (int h = 1; h <= shelves; h++) {
      for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
          if (rack[h][r][c] != 0) continue;
          waiting = true;
          if (rack[h - 1][r][c] == 1 || rack[h + 1][r][c] == 1 || rack[h][r - 1][c] == 1 ||
              rack[h][r + 1][c] == 1 || rack[h][r][c - 1] == 1 || rack[h][r][c + 1] == 1)
            ripening.push_back(&rack[h][r][c]);
        }
      }
    }
    if (ripening.empty()) {
      cout << (waiting ? -1 : day) << '\n';
      return 0;
    }
    for (int* cheese : ripening) *cheese = 1;
  }
}
