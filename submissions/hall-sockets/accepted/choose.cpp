#include <bits/stdc++.h>
using namespace std;

int n, m, best = INT_MAX;
vector<pair<int, int>> booths, sockets, chosen;

void choose(int first) {
  if ((int)chosen.size() == m) {
    int total = 0;
    for (auto [r, c] : booths) {
      int nearest = INT_MAX;
      for (auto [sr, sc] : chosen) nearest = min(nearest, abs(r - sr) + abs(c - sc));
      total += nearest;
    }
    best = min(best, total);
    return;
  }
  for (int i = first; i < (int)sockets.size(); i++) {
    chosen.push_back(sockets[i]);
    choose(i + 1);
    chosen.pop_back();
  }
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      int cell;
      cin >> cell;
      if (cell == 1) booths.push_back({r, c});
      if (cell == 2) sockets.push_back({r, c});
    }
  }
  choose(0);
  cout << best << '\n';
}
