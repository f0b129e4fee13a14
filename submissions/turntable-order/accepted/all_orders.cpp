#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<vector<int>> start(n, vector<int>(m));
  for (auto& row : start)
    for (int& weight : row) cin >> weight;
  vector<array<int, 3>> turns(k);
  for (auto& turn : turns) cin >> turn[0] >> turn[1] >> turn[2];
  sort(turns.begin(), turns.end());
  int best = INT_MAX;
  do {
    auto deck = start;
    for (auto [row, col, rings] : turns) {
      for (int d = 1; d <= rings; d++) {
        int r = row - 1 - d, c = col - 1 - d, carried = deck[r][c];
        for (int i = 0; i < 2 * d; i++) swap(carried, deck[r][++c]);
        for (int i = 0; i < 2 * d; i++) swap(carried, deck[++r][c]);
        for (int i = 0; i < 2 * d; i++) swap(carried, deck[r][--c]);
        for (int i = 0; i < 2 * d; i++) swap(carried, deck[--r][c]);
      }
    }
    for (auto& row : deck) best = min(best, accumulate(row.begin(), row.end(), 0));
  } while (next_permutation(turns.begin(), turns.end()));
  cout << best << '\n';
}
