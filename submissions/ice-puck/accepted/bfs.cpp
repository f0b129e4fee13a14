#include <queue>
#include <string>
#include <vector>
using namespace std;

int solution(vector<string> board) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int h = board.size(), w = board[0].size();
  vector<vector<int>> hits(h, vector<int>(w, -1));
  queue<pair<int, int>> stops;
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++)
      if (board[r][c] == 'R') hits[r][c] = 0, stops.push({r, c});
  auto is_ice = [&](int r, int c) { return r >= 0 && r < h && c >= 0 && c < w && board[r][c] != 'D'; };
  while (!stops.empty()) {
    auto [row, col] = stops.front();
    stops.pop();
    if (board[row][col] == 'G') return hits[row][col];
    for (int d = 0; d < 4; d++) {
      int r = row, c = col;
      while (is_ice(r + dr[d], c + dc[d])) r += dr[d], c += dc[d];
      if (hits[r][c] != -1) continue;
      hits[r][c] = hits[row][col] + 1;
      stops.push({r, c});
    }
  }
  return -1;
}
