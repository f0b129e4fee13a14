class Solution {
 public:
  int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
    int n = grid.size();
    if (grid[0][0] == 1) return -1;
    vector<vector<int>> cells(n, vector<int>(n, -1));
    queue<pair<int, int>> todo;
    cells[0][0] = 1;
    todo.push({0, 0});
    while (!todo.empty()) {
      auto [row, col] = todo.front();
      todo.pop();
      for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
          if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == 1 || cells[r][c] != -1) continue;
          cells[r][c] = cells[row][col] + 1;
          todo.push({r, c});
        }
      }
    }
    return cells[n - 1][n - 1];
  }
};
