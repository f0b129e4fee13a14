#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int rows, cols;
string market[20];
bool tasted[26];

int longest(int r, int c) {
  tasted[market[r][c] - 'A'] = true;
  int best = 0;
  for (int d = 0; d < 4; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || tasted[market[nr][nc] - 'A']) continue;
    best = max(best, longest(nr, nc));
  }
  tasted[market[r][c] - 'A'] = false;
  return best + 1;
}

int main() {
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++) cin >> market[r];
  cout << longest(0, 0) << '\n';
}
