#include <algorithm>
#include <string>
#include <vector>
using namespace std;

int pick(vector<string>& maps, int r, int c) {
  if (r < 0 || r >= (int)maps.size() || c < 0 || c >= (int)maps[0].size() || maps[r][c] == 'X') return 0;
  int tulips = maps[r][c] - '0';
  maps[r][c] = 'X';
  return tulips + pick(maps, r - 1, c) + pick(maps, r + 1, c) + pick(maps, r, c - 1) + pick(maps, r, c + 1);
}

vector<int> solution(vector<string> maps) {
  vector<int> totals;
  for (int r = 0; r < (int)maps.size(); r++)
    for (int c = 0; c < (int)maps[0].size(); c++)
      if (maps[r][c] != 'X') totals.push_back(pick(maps, r, c));
  if (totals.empty()) return {-1};
  sort(totals.begin(), totals.end());
  return totals;
}
