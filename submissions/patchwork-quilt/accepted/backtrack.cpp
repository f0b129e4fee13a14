#include <bits/stdc++.h>
using namespace std;

string quilt[9];
bool in_row[9][10], in_col[9][10], in_panel[9][10];

void mark(int r, int c, int colour, bool used) {
  in_row[r][colour] = in_col[c][colour] = in_panel[r / 3 * 3 + c / 3][colour] = used;
}

bool finish(int cell) {
  if (cell == 81) return true;
  int r = cell / 9, c = cell % 9;
  if (quilt[r][c] != '0') return finish(cell + 1);
  for (int colour = 1; colour <= 9; colour++) {
    if (in_row[r][colour] || in_col[c][colour] || in_panel[r / 3 * 3 + c / 3][colour]) continue;
    quilt[r][c] = '0' + colour;
    mark(r, c, colour, true);
    if (finish(cell + 1)) return true;
    mark(r, c, colour, false);
  }
  quilt[r][c] = '0';
  return false;
}

int main() {
  for (int r = 0; r < 9; r++) {
    cin >> quilt[r];
    for (int c = 0; c < 9; c++) mark(r, c, quilt[r][c] - '0', true);
  }
  finish(0);
  for (auto& row : quilt) cout << row << '\n';
}
