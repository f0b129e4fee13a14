#include <iostream>
using namespace std;

int chart[128][128], tiles[2];

void divide(int row, int col, int side) {
  bool same = true;
  for (int r = row; r < row + side; r++)
    for (int c = col; c < col + side; c++)
      if (chart[r][c] != chart[row][col]) same = false;
  if (same) {
    tiles[chart[row][col]]++;
    return;
  }
  int half = side / 2;
  divide(row, col, half);
  divide(row, col + half, half);
  divide(row + half, col, half);
  divide(row + half, col + half, half);
}

int main() {
  int n;
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) cin >> chart[r][c];
  divide(0, 0, n);
  cout << tiles[0] << '\n' << tiles[1] << '\n';
}
