#include <iostream>
#include <vector>
using namespace std;

int n, length;

// `room` counts the unused cells of the current height. It is negative while a lock still needs cells.
bool possible(const vector<int>& heights) {
  int room = 1;
  for (int i = 1; i < n; i++) {
    int rise = heights[i] - heights[i - 1];
    if (rise == 0) room++;
    else if (rise == 1 && room >= length) room = 1;
    else if (rise == -1 && room >= 0) room = 1 - length;
    else return false;
  }
  return room >= 0;
}

int main() {
  cin >> n >> length;
  vector<vector<int>> rows(n, vector<int>(n)), cols = rows;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> rows[r][c];
      cols[c][r] = rows[r][c];
    }
  }
  int count = 0;
  for (int i = 0; i < n; i++) count += possible(rows[i]) + possible(cols[i]);
  cout << count << '\n';
}
