#include <bits/stdc++.h>
using namespace std;

// Tries a move between every pair of cells, over and over, until nothing changes.
int main() {
  int jumps, cols, rows;
  cin >> jumps >> cols >> rows;
  const int cells = rows * cols, far = 1e9;
  vector<int> boulder(cells);
  for (int& cell : boulder) cin >> cell;

  vector<vector<int>> best(jumps + 1, vector<int>(cells, far));  // with at most so many jumps
  for (auto& layer : best) layer[0] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (int k = 0; k <= jumps; k++) {
      for (int from = 0; from < cells; from++) {
        for (int to = 0; to < cells; to++) {
          int down = abs(from / cols - to / cols), across = abs(from % cols - to % cols), moves = far;
          if (down + across == 1) moves = best[k][from] + 1;
          if (down * across == 2 && k > 0) moves = best[k - 1][from] + 1;
          if (!boulder[to] && moves < best[k][to]) {
            best[k][to] = moves;
            changed = true;
          }
        }
      }
    }
  }
  cout << (best[jumps].back() == far ? -1 : best[jumps].back()) << '\n';
}
