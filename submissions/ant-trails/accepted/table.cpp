#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
  vector<vector<int>> wet(n + 1, vector<int>(m + 1)), trails = wet;
  for (const vector<int>& tile : puddles) wet[tile[1]][tile[0]] = 1;
  trails[0][1] = 1;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (!wet[r][c]) trails[r][c] = (trails[r - 1][c] + trails[r][c - 1]) % 1000000007;
  return trails[n][m];
}
