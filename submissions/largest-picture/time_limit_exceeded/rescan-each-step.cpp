// Makes a new visited array for every picture, and scans it to count and switch off that picture's lamps.
// hint en: There can be 125,000 pictures. Keep one visited array, and count a picture's lamps during its search.
// hint ko: 그림은 125,000개까지 있을 수 있습니다. 방문 배열은 하나만 쓰고, 전구의 수는 탐색하면서 세세요.
#include <bits/stdc++.h>
using namespace std;

int n, m, lit[502][502];
bool seen[502][502];

void visit(int r, int c) {
  if (!lit[r][c] || seen[r][c]) return;
  seen[r][c] = true;
  visit(r - 1, c);
  visit(r + 1, c);
  visit(r, c - 1);
  visit(r, c + 1);
}

int take_picture(int row, int col) {
  memset(seen, 0, sizeof seen);
  visit(row, col);
  int lamps = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (seen[r][c]) lamps += exchange(lit[r][c], 0);
  return lamps;
}

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) cin >> lit[r][c];
  int pictures = 0, largest = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) {
      if (!lit[r][c]) continue;
      pictures++;
      largest = max(largest, take_picture(r, c));
    }
  cout << pictures << '\n' << largest << '\n';
}
