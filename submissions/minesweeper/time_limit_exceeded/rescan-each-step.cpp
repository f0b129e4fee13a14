#include <bits/stdc++.h>
using namespace std;

// Sweeps the whole board for 0s again and again until nothing more opens.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> board(rows), shown(rows, string(cols, '#'));
  for (string& row : board) cin >> row;

  auto digit = [&](int r, int c) {
    char mines = '0';
    for (int nr = max(r - 1, 0); nr <= min(r + 1, rows - 1); nr++) {
      for (int nc = max(c - 1, 0); nc <= min(c + 1, cols - 1); nc++) mines += board[nr][nc] == '*';
    }
    return mines;
  };
  shown[sr][sc] = digit(sr, sc);
  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (shown[r][c] != '0') continue;
        for (int nr = max(r - 1, 0); nr <= min(r + 1, rows - 1); nr++) {
          for (int nc = max(c - 1, 0); nc <= min(c + 1, cols - 1); nc++) {
            if (shown[nr][nc] != '#') continue;
            shown[nr][nc] = digit(nr, nc);
            changed = true;
          }
        }
      }
    }
  }
  for (const string& row : shown) cout << row << '\n';
}
