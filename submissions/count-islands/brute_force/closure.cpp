// Warshall's algorithm: works out for every pair of cells whether they are joined.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols;
  cin >> rows >> cols;
  vector<vector<int>> grid(rows, vector<int>(cols));
  for (auto& row : grid) {
    for (int& cell : row) cin >> cell;
  }

  int n = rows * cols;
  vector<vector<bool>> joined(n, vector<bool>(n));
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      int apart = abs(i / cols - j / cols) + abs(i % cols - j % cols);
      joined[i][j] = apart <= 1 && grid[i / cols][i % cols] == 1 && grid[j / cols][j % cols] == 1;
    }
  }
  for (int k = 0; k < n; k++) {
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        if (joined[i][k] && joined[k][j]) joined[i][j] = true;
      }
    }
  }
  int islands = 0;  // each is counted at its first cell
  for (int i = 0; i < n; i++) {
    if (find(joined[i].begin(), joined[i].end(), true) - joined[i].begin() == i) islands++;
  }
  cout << islands << '\n';
}
