// Solves the rest of the street again after every choice.
#include <bits/stdc++.h>
using namespace std;

int n, street[2][100000];

int best(int row, int col) {
  if (col >= n) return 0;
  return street[row][col] + max(best(1 - row, col + 1), best(1 - row, col + 2));
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> n;
    for (int r = 0; r < 2; r++)
      for (int c = 0; c < n; c++) cin >> street[r][c];
    cout << max(best(0, 0), best(1, 0)) << '\n';
  }
}
