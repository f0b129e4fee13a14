// Follows every melody from every key.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n, pitch[500][500];

int length(int row, int col) {
  int after = 0;
  for (int d = 0; d < 4; d++) {
    int r = row + dr[d], c = col + dc[d];
    if (r >= 0 && r < n && c >= 0 && c < n && pitch[r][c] > pitch[row][col]) after = max(after, length(r, c));
  }
  return after + 1;
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) cin >> pitch[r][c];
  int best = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) best = max(best, length(r, c));
  cout << best << '\n';
}
