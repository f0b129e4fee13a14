// Searches from every empty cell to see whether it is connected to the edge.
// hint en: Do not search from each empty cell. One search from a corner finds all the acid of that minute.
// hint ko: 빈 칸마다 따로 탐색하지 마세요. 구석에서 한 번만 탐색하면 그 시각에 산이 찬 칸을 모두 찾습니다.
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int n, m, copper[100][100], acid[100][100];

bool has_acid(int row, int col) {
  vector<vector<bool>> seen(n, vector<bool>(m));
  vector<pair<int, int>> cells = {{row, col}};
  seen[row][col] = true;
  for (size_t i = 0; i < cells.size(); i++) {
    for (int d = 0; d < 4; d++) {
      int r = cells[i].first + DR[d], c = cells[i].second + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c] || copper[r][c]) continue;
      seen[r][c] = true;
      cells.push_back({r, c});
    }
  }
  return seen[0][0];
}

int main() {
  int left = 0, minutes = 0;
  cin >> n >> m;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> copper[r][c], left += copper[r][c];
  for (; left > 0; minutes++) {
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) acid[r][c] = !copper[r][c] && has_acid(r, c);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (copper[r][c] && acid[r - 1][c] + acid[r + 1][c] + acid[r][c - 1] + acid[r][c + 1] >= 2) copper[r][c] = 0, left--;
  }
  cout << minutes << '\n';
}
