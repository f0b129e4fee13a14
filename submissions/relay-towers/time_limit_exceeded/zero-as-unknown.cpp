// Searches again from every tower that has no routes.
#include <bits/stdc++.h>
using namespace std;

int n, range[100][100];
long long known[100][100];

long long routes(int r, int c) {
  if (r >= n || c >= n || range[r][c] == 0) return r == n - 1 && c == n - 1;
  if (known[r][c] == 0) known[r][c] = routes(r + range[r][c], c) + routes(r, c + range[r][c]);
  return known[r][c];
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) cin >> range[r][c];
  cout << routes(0, 0) << '\n';
}
