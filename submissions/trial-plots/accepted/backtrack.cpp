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

// The greatest variety is tried first, so the answer often differs from the reference's.
bool complete(int cell) {
  if (cell == 81) return true;
  int r = cell / 9, c = cell % 9;
  if (field[r][c]) return complete(cell + 1);
  for (int variety = 9; variety >= 1; variety--) {
    if (!allowed(r, c, variety)) continue;
    field[r][c] = variety;
    if (complete(cell + 1)) return true;
    field[r][c] = 0;
  }
  return false;
}

int main() {
  for (auto& row : field)
    for (int& variety : row) cin >> variety;
  complete(0);
  for (auto& row : field)
    for (int c = 0; c < 9; c++) cout << row[c] << (c < 8 ? ' ' : '\n');
}
