#include <bits/stdc++.h>
using namespace std;

// The paint is ahead of the cat in the queue, so it moves first in every second.
int escape(int h, int w, vector<string>& stage) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  queue<array<int, 3>> todo;
  for (char kind : {'*', '@'})
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++)
        if (stage[r][c] == kind) todo.push({r, c, 0});
  while (!todo.empty()) {
    auto [row, col, seconds] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= h || c < 0 || c >= w) {
        if (stage[row][col] == '@') return seconds + 1;
      } else if (stage[r][c] == '.') {
        stage[r][c] = stage[row][col];
        todo.push({r, c, seconds + 1});
      }
    }
  }
  return -1;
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
