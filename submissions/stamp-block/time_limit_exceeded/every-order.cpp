// Tries each set of stamps in all its 5,040 orders.
#include <bits/stdc++.h>
using namespace std;

char sheet[25];

// Removes from `left` the stamps that are joined to this one.
void tear(int r, int c, int& left) {
  if (r < 0 || r >= 5 || c < 0 || c >= 5 || !(left >> (r * 5 + c) & 1)) return;
  left ^= 1 << (r * 5 + c);
  tear(r - 1, c, left);
  tear(r + 1, c, left);
  tear(r, c - 1, left);
  tear(r, c + 1, left);
}

int choose(int last, int taken, int size, int swans) {
  if (size == 7) {
    if (swans < 4) return 0;
    tear(last / 5, last % 5, taken);
    return taken == 0;
  }
  int pieces = 0;
  for (int i = 0; i < 25; i++)
    if (!(taken >> i & 1)) pieces += choose(i, taken | 1 << i, size + 1, swans + (sheet[i] == 'S'));
  return pieces;
}

int main() {
  for (char& stamp : sheet) cin >> stamp;
  cout << choose(-1, 0, 0, 0) / 5040 << '\n';
}
