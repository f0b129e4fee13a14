#include <iostream>
#include <string>
using namespace std;

int rows, cols;
string board[100];

int take(int r, int c, char colour) {
  if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != colour) return 0;
  board[r][c] = '.';
  return 1 + take(r - 1, c, colour) + take(r + 1, c, colour) + take(r, c - 1, colour) + take(r, c + 1, colour);
}

int score(char colour) {
  int points = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      int size = take(r, c, colour);
      points += size * size;
    }
  }
  return points;
}

int main() {
  cin >> cols >> rows;
  for (int r = 0; r < rows; r++) cin >> board[r];
  cout << score('W') << ' ' << score('B') << '\n';
}
