#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

int solution(vector<vector<int>> land) {
  int rows = land.size(), cols = land[0].size();
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  vector<int> total(cols);
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      if (!land[row][col]) continue;
      land[row][col] = 0;
      vector<pair<int, int>> plant{{row, col}};
      int left = col, right = col;
      for (size_t i = 0; i < plant.size(); i++) {
        for (int d = 0; d < 4; d++) {
          int r = plant[i].first + dr[d], c = plant[i].second + dc[d];
          if (r < 0 || r >= rows || c < 0 || c >= cols || !land[r][c]) continue;
          land[r][c] = 0;
          plant.push_back({r, c});
          left = min(left, c);
          right = max(right, c);
        }
      }
      for (int c = left; c <= right; c++) total[c] += plant.size();
    }
  }
  return *max_element(total.begin(), total.end());
}
