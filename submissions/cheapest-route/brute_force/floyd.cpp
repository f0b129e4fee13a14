#include <bits/stdc++.h>
using namespace std;

// Floyd-Warshall, between every pair of cells.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc, tr, tc;
  cin >> rows >> cols >> sr >> sc >> tr >> tc;
  vector<vector<int>> fuel(rows, vector<int>(cols));
  for (auto& row : fuel) {
    for (int& cell : row) cin >> cell;
  }

  const int cells = rows * cols;
  vector<vector<int>> cost(cells, vector<int>(cells, 1000000000));
  for (int a = 0; a < cells; a++) {
    cost[a][a] = 0;
    for (int b = 0; b < cells; b++) {
      if (abs(a / cols - b / cols) + abs(a % cols - b % cols) == 1) cost[a][b] = fuel[b / cols][b % cols];
    }
  }
  for (int via = 0; via < cells; via++) {
    for (int a = 0; a < cells; a++) {
      for (int b = 0; b < cells; b++) cost[a][b] = min(cost[a][b], cost[a][via] + cost[via][b]);
    }
  }
  cout << cost[sr * cols + sc][tr * cols + tc] << '\n';
}
