// Marks a patch only as it leaves the queue, so the queue explodes in a large region.
#include <bits/stdc++.h>
using namespace std;

int count_regions(const vector<string>& quilt) {
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  int n = quilt.size(), regions = 0;
  vector<vector<bool>> seen(n, vector<bool>(n));
  for (int sr = 0; sr < n; sr++) {
    for (int sc = 0; sc < n; sc++) {
      if (seen[sr][sc]) continue;
      regions++;
      queue<pair<int, int>> todo;
      todo.push({sr, sc});
      while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        seen[r][c] = true;
        for (int d = 0; d < 4; d++) {
          int nr = r + dr[d], nc = c + dc[d];
          if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc] || quilt[nr][nc] != quilt[r][c]) continue;
          todo.push({nr, nc});
        }
      }
    }
  }
  return regions;
}

int main() {
  int n;
  cin >> n;
  vector<string> quilt(n);
  for (string& row : quilt) cin >> row;
  int by_day = count_regions(quilt);
  for (string& row : quilt) replace(row.begin(), row.end(), 'G', 'R');
  cout << by_day << ' ' << count_regions(quilt) << '\n';
}
