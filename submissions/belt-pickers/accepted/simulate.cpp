#include <bits/stdc++.h>
using namespace std;

int n, m, reach;

int picked(vector<vector<int>> belt, array<int, 3> arms) {
  int total = 0;
  for (int arm_row = n; arm_row > 0; arm_row--) {
    set<pair<int, int>> chosen;
    for (int arm : arms) {
      int least = reach + 1;
      pair<int, int> stone;
      for (int c = 0; c < m; c++) {
        for (int r = 0; r < arm_row; r++) {
          int distance = arm_row - r + abs(arm - c);
          if (belt[r][c] && distance < least) least = distance, stone = {r, c};
        }
      }
      if (least <= reach) chosen.insert(stone);
    }
    for (auto [r, c] : chosen) belt[r][c] = 0;
    total += chosen.size();
  }
  return total;
}

int main() {
  cin >> n >> m >> reach;
  vector<vector<int>> belt(n, vector<int>(m));
  for (auto& row : belt)
    for (int& cell : row) cin >> cell;
  int best = 0;
  for (int a = 0; a < m; a++)
    for (int b = a + 1; b < m; b++)
      for (int c = b + 1; c < m; c++) best = max(best, picked(belt, {a, b, c}));
  cout << best << '\n';
}
