#include <iostream>
using namespace std;

int main() {
  int best = -1, row = 0, col = 0;
  for (int r = 1; r <= 9; r++) {
    for (int c = 1; c <= 9; c++) {
      int depth;
      cin >> depth;
      if (depth > best) best = depth, row = r, col = c;
    }
  }
  cout << best << '\n' << row << ' ' << col << '\n';
}
