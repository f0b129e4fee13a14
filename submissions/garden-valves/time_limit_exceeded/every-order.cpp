// Tries each set of valves in all its orders.
#include <bits/stdc++.h>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}, never = 1e9;
int n, m, garden[50][50], best = never;
vector<pair<int, int>> valves, opened;

int minutes() {
  vector<vector<int>> wet(n, vector<int>(n, never));
  queue<pair<int, int>> waiting;
  for (auto [r, c] : opened) wet[r][c] = 0, waiting.push({r, c});
  while (!waiting.empty()) {
    auto [r, c] = waiting.front();
    waiting.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n || garden[nr][nc] == 1 || wet[nr][nc] != never) continue;
      wet[nr][nc] = wet[r][c] + 1;
      waiting.push({nr, nc});
    }
  }
  int last = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (garden[r][c] == 0) last = max(last, wet[r][c]);
  return last;
}

void choose(int taken) {
  if ((int)opened.size() == m) {
    best = min(best, minutes());
    return;
  }
  for (int i = 0; i < (int)valves.size(); i++) {
    if (taken >> i & 1) continue;
    opened.push_back(valves[i]);
    choose(taken | 1 << i);
    opened.pop_back();
  }
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> garden[r][c];
      if (garden[r][c] == 2) valves.push_back({r, c});
    }
  }
  choose(0);
  cout << (best == never ? -1 : best) << '\n';
}
