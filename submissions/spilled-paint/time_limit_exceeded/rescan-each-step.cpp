// Scans the whole stage in every second.
#include <bits/stdc++.h>
using namespace std;

int escape(int h, int w, vector<string>& stage) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  for (int seconds = 1;; seconds++) {
    const vector<string> before = stage;
    for (char kind : {'*', '@'})
      for (int row = 0; row < h; row++)
        for (int col = 0; col < w; col++)
          for (int d = 0; d < 4 && before[row][col] == kind; d++) {
            int r = row + dr[d], c = col + dc[d];
            if (r < 0 || r >= h || c < 0 || c >= w) {
              if (kind == '@') return seconds;
            } else if (stage[r][c] == '.') {
              stage[r][c] = kind;
            }
          }
    if (stage == before) return -1;
  }
}

int main() {
  ios::sync_with_stdio(false);
  int cases;
  cin >> cases;
  while (cases--) {
    int w, h;
    cin >> w >> h;
    vector<string> stage(h);
    for (string& line : stage) cin >> line;
    int seconds = escape(h, w, stage);
    if (seconds == -1) cout << "IMPOSSIBLE\n";
    else cout << seconds << '\n';
  }
}
