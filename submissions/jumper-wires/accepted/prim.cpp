#include <iostream>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}, none = 1000;
int n, m, pads, copper[10][10], pad[10][10];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; }

void fill_pad(int r, int c) {
  if (!inside(r, c) || !copper[r][c] || pad[r][c]) return;
  pad[r][c] = pads;
  for (int d = 0; d < 4; d++) fill_pad(r + dr[d], c + dc[d]);
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> copper[r][c];
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (copper[r][c] && !pad[r][c]) pads++, fill_pad(r, c);

  vector<bool> joined(pads + 1);
  joined[1] = true;
  int total = 0;
  for (int wires = 1; wires < pads; wires++) {
    int shortest = none, next = 0;
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < m; col++) {
        if (!joined[pad[row][col]]) continue;
        for (int d = 0; d < 4; d++) {
          int r = row + dr[d], c = col + dc[d], length = 0;
          while (inside(r, c) && !copper[r][c]) r += dr[d], c += dc[d], length++;
          if (inside(r, c) && !joined[pad[r][c]] && length >= 2 && length < shortest) shortest = length, next = pad[r][c];
        }
      }
    }
    if (shortest == none) {
      cout << "-1\n";
      return 0;
    }
    joined[next] = true;
    total += shortest;
  }
  cout << total << '\n';
}
