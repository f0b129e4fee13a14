// Searches from every empty cell to see whether it is connected to the edge.
// hint en: Do not search from each empty cell. One search from a corner finds all the water of that minute.
// hint ko: 빈 칸마다 따로 탐색하지 마세요. 구석에서 한 번만 탐색하면 그 시각에 물이 찬 칸을 모두 찾습니다.
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int n, m, sugar[100][100], water[100][100];

bool has_water(int row, int col) {
  vector<vector<bool>> seen(n, vector<bool>(m));
  vector<pair<int, int>> cells = {{row, col}};
  seen[row][col] = true;
  for (size_t i = 0; i < cells.size(); i++) {
    for (int d = 0; d < 4; d++) {
      int r = cells[i].first + DR[d], c = cells[i].second + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c] || sugar[r][c]) continue;
      seen[r][c] = true;
      cells.push_back({r, c});
    }
  }
  return seen[0][0];
}

int main() {
  int left = 0, minutes = 0, last = 0;
  cin >> n >> m;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> sugar[r][c], left += sugar[r][c];
  for (; left > 0; minutes++) {
    last = left;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) water[r][c] = !sugar[r][c] && has_water(r, c);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (sugar[r][c] && water[r - 1][c] + water[r + 1][c] + water[r][c - 1] + water[r][c + 1] >= 1) sugar[r][c] = 0, left--;
  }
  cout << minutes << '\n' << last << '\n';
}
