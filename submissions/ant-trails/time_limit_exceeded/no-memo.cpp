// Follows every trail.
#include <bits/stdc++.h>
using namespace std;

bool wet[101][101];

int trails(int r, int c) {
  if (r == 0 || c == 0 || wet[r][c]) return 0;
  if (r == 1 && c == 1) return 1;
  return (trails(r - 1, c) + trails(r, c - 1)) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
  for (const vector<int>& tile : puddles) wet[tile[1]][tile[0]] = true;
  return trails(n, m);
}
