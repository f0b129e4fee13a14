// Follows every path that still needs fewer boards than the best complete one.
#include <bits/stdc++.h>
using namespace std;

int n, best = 1e9;
string grid[50];
bool on_path[50][50];

void walk(int r, int c, int boards) {
  if (r < 0 || r >= n || c < 0 || c >= n || on_path[r][c]) return;
  boards += grid[r][c] == '0';
  if (boards >= best) return;
  if (r == n - 1 && c == n - 1) best = boards;
  on_path[r][c] = true;
  walk(r + 1, c, boards);
  walk(r, c + 1, boards);
  walk(r - 1, c, boards);
  walk(r, c - 1, boards);
  on_path[r][c] = false;
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) cin >> grid[r];
  walk(0, 0, 0);
  cout << best << '\n';
}
