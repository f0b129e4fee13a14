// Scans the whole wreck in every minute.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int decks, rows, cols;
  while (cin >> decks >> rows >> cols && decks > 0) {
    char wreck[32][32][32] = {};
    int reached[32][32][32] = {}, answer = 0;
    for (int d = 1; d <= decks; d++)
      for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) {
          cin >> wreck[d][r][c];
          reached[d][r][c] = wreck[d][r][c] == 'S';
        }
    for (int minute = 1; minute < decks * rows * cols && answer == 0; minute++)
      for (int d = 1; d <= decks; d++)
        for (int r = 1; r <= rows; r++)
          for (int c = 1; c <= cols; c++) {
            if (wreck[d][r][c] == '#' || reached[d][r][c]) continue;
            for (int k : {-1, 1})
              if (reached[d + k][r][c] == minute || reached[d][r + k][c] == minute || reached[d][r][c + k] == minute)
                reached[d][r][c] = minute + 1;
            if (reached[d][r][c] && wreck[d][r][c] == 'E') answer = minute;
          }
    if (answer == 0) cout << "Trapped!\n";
    else cout << "Escaped in " << answer << " minute(s).\n";
  }
}
