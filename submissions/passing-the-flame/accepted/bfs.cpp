class Solution {
 public:
  int orangesRotting(vector<vector<int>>& grid) {
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int rows = grid.size(), cols = grid[0].size(), unlit = 0, minutes = 0;
    queue<array<int, 3>> todo;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (grid[r][c] == 1) unlit++;
        if (grid[r][c] == 2) todo.push({r, c, 0});
      }
    }
    while (!todo.empty()) {
      auto [row, col, time] = todo.front();
      todo.pop();
      minutes = time;
      for (int d = 0; d < 4; d++) {
        int r = row + dr[d], c = col + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
        grid[r][c] = 2;
        unlit--;
        todo.push({r, c, time + 1});
      }
    }
    return unlit == 0 ? minutes : -1;
  }
};
