// Counts in 32 bits.
// hint en: The answer can be as large as 2^63 - 1. Count in a 64-bit integer type.
// hint ko: 답은 2^63 - 1까지 커질 수 있습니다. 64비트 정수 자료형으로 세어 보세요.
#include <bits/stdc++.h>
using namespace std;

int routes[109][109];

int main() {
  int n;
  cin >> n;
  routes[0][0] = 1;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      int range;
      cin >> range;
      if (range == 0) continue;
      routes[r + range][c] += routes[r][c];
      routes[r][c + range] += routes[r][c];
    }
  }
  cout << routes[n - 1][n - 1] << '\n';
}
