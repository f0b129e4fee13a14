#include <bits/stdc++.h>
using namespace std;

int rows, cols, k;
string window[5];

int ways(int r, int c, int bulbs) {
  if (r < 0 || r >= rows || c < 0 || c >= cols || window[r][c] != '.') return 0;
  if (r == 0 && c == cols - 1) return bulbs == k;
  window[r][c] = '*';
  int total = ways(r - 1, c, bulbs + 1) + ways(r + 1, c, bulbs + 1);
  total += ways(r, c - 1, bulbs + 1) + ways(r, c + 1, bulbs + 1);
  window[r][c] = '.';
  return total;
}

int main() {
  cin >> rows >> cols >> k;
  for (int r = 0; r < rows; r++) cin >> window[r];
  cout << ways(rows - 1, 0, 1) << '\n';
}
