// Marks a tile only as it leaves the queue, so the queue explodes on a large table.
#include <bits/stdc++.h>
using namespace std;

int main() {
  const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2}, dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};
  int cases;
  cin >> cases;
  while (cases--) {
    int n, sr, sc, tr, tc;
    cin >> n >> sr >> sc >> tr >> tc;
    vector<vector<int>> hops(n, vector<int>(n, -1));
    queue<array<int, 3>> todo;
    todo.push({sr, sc, 0});
    while (hops[tr][tc] < 0) {
      auto [r, c, made] = todo.front();
      todo.pop();
      hops[r][c] = made;
      for (int d = 0; d < 8; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n || hops[nr][nc] >= 0) continue;
        todo.push({nr, nc, made + 1});
      }
    }
    cout << hops[tr][tc] << '\n';
  }
}
