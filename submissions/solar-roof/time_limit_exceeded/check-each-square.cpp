// Grows a square from every cell, and checks each new row and column of it.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m, best = 0;
  cin >> n >> m;
  vector<string> roof(n);
  for (string& row : roof) cin >> row;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      bool sunny = true;
      for (int k = 0; sunny && r + k < n && c + k < m; k++) {
        for (int i = 0; i <= k; i++) sunny = sunny && roof[r + k][c + i] == '1' && roof[r + i][c + k] == '1';
        if (sunny) best = max(best, k + 1);
      }
    }
  }
  cout << best * best << '\n';
}
