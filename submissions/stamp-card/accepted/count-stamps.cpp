#include <iostream>
using namespace std;

int row_of[26], col_of[26], in_row[5], in_col[5], falling, rising;

int main() {
  for (int r = 0; r < 5; r++) {
    for (int c = 0; c < 5; c++) {
      int number;
      cin >> number;
      row_of[number] = r, col_of[number] = c;
    }
  }
  int visits = 0, lines = 0;
  while (lines < 3) {
    int stall;
    cin >> stall;
    visits++;
    int r = row_of[stall], c = col_of[stall];
    if (++in_row[r] == 5) lines++;
    if (++in_col[c] == 5) lines++;
    if (r == c && ++falling == 5) lines++;
    if (r + c == 4 && ++rising == 5) lines++;
  }
  cout << visits << '\n';
}
