#include <bits/stdc++.h>
using namespace std;

int field[9][9];

bool allowed(int r, int c, int variety) {
  for (int i = 0; i < 9; i++) {
    if (field[r][i] == variety || field[i][c] == variety) return false;
    if (field[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == variety) return false;
  }
  return true;
}

// Fills the plot with the fewest choices next. The greatest variety is tried first, so the answer often
// differs from the reference's.
bool complete() {
  int r = -1, c = -1, fewest = 10;
  for (int cell = 0; cell < 81; cell++) {
    if (field[cell / 9][cell % 9]) continue;
    int choices = 0;
    for (int variety = 1; variety <= 9; variety++) choices += allowed(cell / 9, cell % 9, variety);
    if (choices < fewest) r = cell / 9, c = cell % 9, fewest = choices;
  }
  if (r < 0) return true;
  for (int variety = 9; variety >= 1; variety--) {
    if (!allowed(r, c, variety)) continue;
    field[r][c] = variety;
    if (complete()) return true;
    field[r][c] = 0;
  }
  return false;
}

int main() {
  for (auto& row : field)
    for (int& variety : row) cin >> variety;
  complete();
  for (auto& row : field)
    for (int c = 0; c < 9; c++) cout << row[c] << (c < 8 ? ' ' : '\n');
}
