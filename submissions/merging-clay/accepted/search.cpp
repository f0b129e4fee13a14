#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Tray = vector<vector<int>>;
int n;

Tray rotated(const Tray& tray) {
  Tray after = tray;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) after[c][n - 1 - r] = tray[r][c];
  return after;
}

Tray shaken_left(Tray tray) {
  for (auto& row : tray) {
    vector<int> lumps;
    bool merged = true;
    for (int weight : row) {
      if (weight == 0) continue;
      merged = !merged && lumps.back() == weight;
      if (merged) lumps.back() *= 2;
      else lumps.push_back(weight);
    }
    lumps.resize(n);
    row = lumps;
  }
  return tray;
}

int heaviest(Tray tray, int shakes) {
  int best = 0;
  if (shakes == 0) {
    for (auto& row : tray) best = max(best, *max_element(row.begin(), row.end()));
    return best;
  }
  for (int turn = 0; turn < 4; turn++) {
    best = max(best, heaviest(shaken_left(tray), shakes - 1));
    tray = rotated(tray);
  }
  return best;
}

int main() {
  cin >> n;
  Tray tray(n, vector<int>(n));
  for (auto& row : tray)
    for (int& weight : row) cin >> weight;
  cout << heaviest(tray, 5) << '\n';
}
