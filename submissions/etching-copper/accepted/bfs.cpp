#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
  int n, m, left = 0;
  cin >> n >> m;
  vector<vector<int>> copper(n, vector<int>(m));
  for (auto& row : copper)
    for (int& cell : row) cin >> cell, left += cell;
  int minutes = 0;
  for (; left > 0; minutes++) {
    vector<vector<int>> touches(n, vector<int>(m));
    vector<pair<int, int>> acid = {{0, 0}}, removed;
    for (size_t i = 0; i < acid.size(); i++) {
      for (int d = 0; d < 4; d++) {
        int r = acid[i].first + DR[d], c = acid[i].second + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        touches[r][c]++;
        if (!copper[r][c] && touches[r][c] == 1) acid.push_back({r, c});
        if (copper[r][c] && touches[r][c] == 2) removed.push_back({r, c});
      }
    }
    for (auto [r, c] : removed) copper[r][c] = 0, left--;
  }
  cout << minutes << '\n';
}
