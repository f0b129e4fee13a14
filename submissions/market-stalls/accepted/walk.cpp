#include <iostream>
#include <vector>
using namespace std;

int main() {
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int markets;
  cin >> markets;
  for (int k = 1; k <= markets; k++) {
    int n;
    cin >> n;
    vector<vector<int>> stalls(n, vector<int>(n));
    int row = 0, col = 0, d = 0;
    for (int number = 1; number <= n * n; number++) {
      stalls[row][col] = number;
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= n || c < 0 || c >= n || stalls[r][c] != 0) d = (d + 1) % 4;
      row += dr[d];
      col += dc[d];
    }
    cout << '#' << k << '\n';
    for (const auto& line : stalls) {
      for (int number : line) cout << number << ' ';
      cout << '\n';
    }
  }
}
