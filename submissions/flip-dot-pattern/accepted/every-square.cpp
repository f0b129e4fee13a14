#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  string sign[50];
  for (int r = 0; r < n; r++) cin >> sign[r];
  int best = 64;
  for (int top = 0; top + 8 <= n; top++) {
    for (int left = 0; left + 8 <= m; left++) {
      int flips = 0;
      for (int r = top; r < top + 8; r++)
        for (int c = left; c < left + 8; c++) flips += sign[r][c] != "BW"[(r + c) % 2];
      best = min({best, flips, 64 - flips});
    }
  }
  cout << best << '\n';
}
