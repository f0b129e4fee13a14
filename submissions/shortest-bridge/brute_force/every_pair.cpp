#include <bits/stdc++.h>
using namespace std;

// Merges islands pair by pair, and then measures between every two dry cells of different islands.
int main() {
  int n;
  cin >> n;
  vector<int> cells;
  for (int at = 0, dry; at < n * n; at++) {
    cin >> dry;
    if (dry) cells.push_back(at);
  }
  auto apart = [&](int a, int b) { return abs(a / n - b / n) + abs(a % n - b % n); };

  vector<int> island(n * n);
  iota(island.begin(), island.end(), 0);
  for (int a : cells)
    for (int b : cells)
      if (apart(a, b) == 1) replace(island.begin(), island.end(), int(island[a]), int(island[b]));

  int best = INT_MAX;
  for (int a : cells)
    for (int b : cells)
      if (island[a] != island[b]) best = min(best, apart(a, b) - 1);
  cout << best << '\n';
}
