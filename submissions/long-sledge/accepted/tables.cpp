#include <bits/stdc++.h>
using namespace std;

int tree[17][17], across[17][17], down[17][17], diagonal[17][17];

int main() {
  int n;
  cin >> n;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) cin >> tree[r][c];
  across[1][2] = 1;
  for (int r = 1; r <= n; r++) {
    for (int c = 3; c <= n; c++) {
      if (tree[r][c]) continue;
      across[r][c] = across[r][c - 1] + diagonal[r][c - 1];
      down[r][c] = down[r - 1][c] + diagonal[r - 1][c];
      if (tree[r - 1][c] || tree[r][c - 1]) continue;
      diagonal[r][c] = across[r - 1][c - 1] + down[r - 1][c - 1] + diagonal[r - 1][c - 1];
    }
  }
  cout << across[n][n] + down[n][n] + diagonal[n][n] << '\n';
}
