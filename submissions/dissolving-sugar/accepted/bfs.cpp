#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
  int n, m;
  cin >> n >> m;
  vector<vector<int>> sugar(n, vector<int>(m));
  for (auto& row : sugar)
    for (int& cell : row) cin >> cell;
  int minutes = 0, last = 0;
  while (true) {
    vector<vector<bool>> seen(n, vector<bool>(m));
    vector<pair<int, int>> water = {{0, 0}};
    int dissolved = 0;
    for (size_t i = 0; i < water.size(); i++) {
      for (int d = 0; d < 4; d++) {
        int r = water[i].first + DR[d], c = water[i].second + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c]) continue;
        seen[r][c] = true;
        if (sugar[r][c]) sugar[r][c] = 0, dissolved++;
        else water.push_back({r, c});
      }
    }
    if (dissolved == 0) break;
    minutes++;
    last = dissolved;
  }
  cout << minutes << '\n' << last << '\n';
}
