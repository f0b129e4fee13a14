#include <algorithm>
#include <iostream>
using namespace std;

bool dead[102][102];  // with a border of working pixels

int take(int r, int c) {
  if (!dead[r][c]) return 0;
  dead[r][c] = false;
  return 1 + take(r - 1, c) + take(r + 1, c) + take(r, c - 1) + take(r, c + 1);
}

int main() {
  int rows, cols, count;
  cin >> rows >> cols >> count;
  for (int i = 0; i < count; i++) {
    int r, c;
    cin >> r >> c;
    dead[r][c] = true;
  }
  int largest = 0;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++) largest = max(largest, take(r, c));
  cout << largest << '\n';
}
