#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
const vector<int> models[] = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
int n, m, garden[8][8], jets[8][8];
vector<pair<int, int>> sprinklers;

void spray(int row, int col, int turn, int change) {
  for (int jet : models[garden[row][col]]) {
    int d = (jet + turn) % 4;
    for (int r = row, c = col; r >= 0 && r < n && c >= 0 && c < m && garden[r][c] != 6; r += dr[d], c += dc[d])
      jets[r][c] += change;
  }
}

int fewest_dry(size_t index) {
  if (index == sprinklers.size()) {
    int dry = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) dry += garden[r][c] == 0 && jets[r][c] == 0;
    return dry;
  }
  auto [row, col] = sprinklers[index];
  int best = n * m;
  for (int turn = 0; turn < 4; turn++) {
    spray(row, col, turn, 1);
    best = min(best, fewest_dry(index + 1));
    spray(row, col, turn, -1);
  }
  return best;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      cin >> garden[r][c];
      if (garden[r][c] != 0 && garden[r][c] != 6) sprinklers.push_back({r, c});
    }
  }
  cout << fewest_dry(0) << '\n';
}
