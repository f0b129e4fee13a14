#include <iostream>
#include <string>
using namespace std;

string pattern[64];

string code(int row, int col, int side) {
  bool same = true;
  for (int r = row; r < row + side; r++)
    for (int c = col; c < col + side; c++)
      if (pattern[r][c] != pattern[row][col]) same = false;
  if (same) return string(1, pattern[row][col]);
  int half = side / 2;
  return "(" + code(row, col, half) + code(row, col + half, half) + code(row + half, col, half) +
         code(row + half, col + half, half) + ")";
}

int main() {
  int n;
  cin >> n;
  for (int r = 0; r < n; r++) cin >> pattern[r];
  cout << code(0, 0, n) << '\n';
}
