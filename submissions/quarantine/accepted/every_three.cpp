#include <bits/stdc++.h>
using namespace std;

int rows, cols;
using Beds = array<array<int, 8>, 8>;

// Returns the number of healthy beds that are infected from this one.
int infect(Beds& beds, int r, int c) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int lost = 0;
  for (int d = 0; d < 4; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || beds[nr][nc] != 0) continue;
    beds[nr][nc] = 2;
    lost += 1 + infect(beds, nr, nc);
  }
  return lost;
}

int main() {
  cin >> rows >> cols;
  Beds beds{};
  vector<pair<int, int>> healthy, infected;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      cin >> beds[r][c];
      if (beds[r][c] == 0) healthy.push_back({r, c});
      if (beds[r][c] == 2) infected.push_back({r, c});
    }
  }

  int count = healthy.size(), best = 0;
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < i; j++) {
      for (int k = 0; k < j; k++) {
        Beds trial = beds;
        for (auto [r, c] : {healthy[i], healthy[j], healthy[k]}) trial[r][c] = 1;
        int saved = count - 3;
        for (auto [r, c] : infected) saved -= infect(trial, r, c);
        best = max(best, saved);
      }
    }
  }
  cout << best << '\n';
}
