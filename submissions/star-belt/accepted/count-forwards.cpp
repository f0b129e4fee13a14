#include <iostream>
using namespace std;

int sky[21][21];

int main() {
  const int dr[] = {0, 1, 1, -1}, dc[] = {1, 0, 1, 1};
  for (int r = 1; r <= 19; r++)
    for (int c = 1; c <= 19; c++) cin >> sky[r][c];
  for (int r = 1; r <= 19; r++) {
    for (int c = 1; c <= 19; c++) {
      int colour = sky[r][c];
      if (colour == 0) continue;
      for (int d = 0; d < 4; d++) {
        if (sky[r - dr[d]][c - dc[d]] == colour) continue;
        int length = 0;
        while (sky[r + length * dr[d]][c + length * dc[d]] == colour) length++;
        if (length == 5) {
          cout << colour << '\n' << r << ' ' << c << '\n';
          return 0;
        }
      }
    }
  }
  cout << "0\n";
}
