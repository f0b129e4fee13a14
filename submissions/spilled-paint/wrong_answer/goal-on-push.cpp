// Looks for the edge only when the cat enters a cell.
// hint en: The cat may start on the edge. It then leaves in 1 second.
// hint ko: 고양이가 처음부터 가장자리에 있을 수 있습니다. 그때의 답은 1입니다.
#include <bits/stdc++.h>
using namespace std;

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
      if (r < 0 || r >= h || c < 0 || c >= w) continue;
      if (stage[r][c] == '.') {
        if (stage[row][col] == '@' && (r == 0 || r == h - 1 || c == 0 || c == w - 1)) return seconds + 2;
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
