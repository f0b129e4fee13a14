#include <bits/stdc++.h>
using namespace std;

// Unsigned, because the count of a tower that leads nowhere may overflow.
unsigned long long routes[100][100];

int main() {
  int n;
  cin >> n;
  routes[0][0] = 1;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      int range;
      cin >> range;
      if (range == 0) continue;
      if (r + range < n) routes[r + range][c] += routes[r][c];
      if (c + range < n) routes[r][c + range] += routes[r][c];
    }
  }
  cout << routes[n - 1][n - 1] << '\n';
}
