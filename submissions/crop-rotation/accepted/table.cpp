#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> land) {
  int n = land.size();
  for (int r = 1; r < n; r++) {
    for (int c = 0; c < 4; c++) {
      int before = 0;
      for (int k = 0; k < 4; k++)
        if (k != c) before = max(before, land[r - 1][k]);
      land[r][c] += before;
    }
  }
  return *max_element(land[n - 1].begin(), land[n - 1].end());
}
