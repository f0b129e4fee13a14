// Erases the front of a vector, which moves all the rest.
#include <bits/stdc++.h>
using namespace std;

struct Entry {
  int r, c;
  int minute;
  bool rabbit;
};

int main() {
  ios::sync_with_stdio(false);
  int rows, cols;
  cin >> rows >> cols;
  vector<string> prairie(rows);
  for (string& row : prairie) cin >> row;

  // The fire is queued first, so it moves first in every minute.
  vector<Entry> todo;
  for (char source : {'F', 'J'})
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (prairie[r][c] == source) todo.push_back({r, c, 0, source == 'J'});

  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  while (!todo.empty()) {
    auto [r, c, minute, rabbit] = todo.front();
    todo.erase(todo.begin());
    minute++;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) {
        if (!rabbit) continue;
        cout << minute << '\n';
        return 0;
      }
      if (prairie[nr][nc] != '.') continue;
      prairie[nr][nc] = rabbit ? 'J' : 'F';
      todo.push_back({nr, nc, minute, rabbit});
    }
  }
  cout << "IMPOSSIBLE\n";
}
