#include <bits/stdc++.h>
using namespace std;

// Sweeps the whole picture again and again until nothing changes.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> picture(rows);
  for (string& row : picture) cin >> row;

  const char colour = picture[sr][sc];
  picture[sr][sc] = 'z';
  auto painted = [&](int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && picture[r][c] == 'z'; };
  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (picture[r][c] != colour) continue;
        if (painted(r - 1, c) || painted(r + 1, c) || painted(r, c - 1) || painted(r, c + 1)) {
          picture[r][c] = 'z';
          changed = true;
        }
      }
    }
  }
  for (const string& row : picture) cout << row << '\n';
}
