#include <bits/stdc++.h>
using namespace std;

int keypad[5][5];
set<int> codes;

void slide(int r, int c, int digits, int code) {
  if (r < 0 || r >= 5 || c < 0 || c >= 5) return;
  code = code * 10 + keypad[r][c];
  if (digits == 6) {
    codes.insert(code);
    return;
  }
  slide(r - 1, c, digits + 1, code);
  slide(r + 1, c, digits + 1, code);
  slide(r, c - 1, digits + 1, code);
  slide(r, c + 1, digits + 1, code);
}

int main() {
  for (auto& row : keypad)
    for (int& digit : row) cin >> digit;
  for (int r = 0; r < 5; r++)
    for (int c = 0; c < 5; c++) slide(r, c, 1, 0);
  cout << codes.size() << '\n';
}
