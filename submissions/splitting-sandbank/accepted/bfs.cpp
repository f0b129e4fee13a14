#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int height[300][300], loss[300][300], seen_on[300][300];

int main() {
  int n, m;
  cin >> n >> m;
  vector<pair<int, int>> sand;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      cin >> height[r][c];
      if (height[r][c] > 0) sand.push_back({r, c});
    }
  }
  for (int day = 1;; day++) {
    for (auto [r, c] : sand) {
      loss[r][c] = 0;
      for (int d = 0; d < 4; d++) loss[r][c] += height[r + DR[d]][c + DC[d]] == 0;
    }
    vector<pair<int, int>> left;
    for (auto [r, c] : sand) {
      height[r][c] = max(0, height[r][c] - loss[r][c]);
      if (height[r][c] > 0) left.push_back({r, c});
    }
    sand = left;
    if (sand.empty()) {
      cout << 0 << '\n';
      return 0;
    }
    vector<pair<int, int>> piece = {sand[0]};
    seen_on[sand[0].first][sand[0].second] = day;
    for (size_t i = 0; i < piece.size(); i++) {
      for (int d = 0; d < 4; d++) {
        int r = piece[i].first + DR[d], c = piece[i].second + DC[d];
        if (height[r][c] == 0 || seen_on[r][c] == day) continue;
        seen_on[r][c] = day;
        piece.push_back({r, c});
      }
    }
    if (piece.size() < sand.size()) {
      cout << day << '\n';
      return 0;
    }
  }
}
