#include <queue>
#include <string>
#include <vector>
using namespace std;

int walk(const vector<string>& maps, char from, char to) {
  const int n = maps.size(), m = maps[0].size(), dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<vector<int>> seconds(n, vector<int>(m, -1));
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maps[r][c] == from) seconds[r][c] = 0, todo.push({r, c});
  while (!todo.empty()) {
    auto [row, col] = todo.front();
    todo.pop();
    if (maps[row][col] == to) return seconds[row][col];
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= m || maps[r][c] == 'X' || seconds[r][c] != -1) continue;
      seconds[r][c] = seconds[row][col] + 1;
      todo.push({r, c});
    }
  }
  return -1;
}

int solution(vector<string> maps) {
  int there = walk(maps, 'S', 'L'), onward = walk(maps, 'L', 'E');
  return there == -1 || onward == -1 ? -1 : there + onward;
}
