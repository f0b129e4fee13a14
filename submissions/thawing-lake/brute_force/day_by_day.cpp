#include <bits/stdc++.h>
using namespace std;

int rows, cols;

// The number of landing stages that can be reached from a cell. It freezes the cells that it visits.
int landings(vector<string>& lake, int r, int c) {
  if (r < 0 || r >= rows || c < 0 || c >= cols || lake[r][c] == 'X') return 0;
  int here = lake[r][c] == 'L';
  lake[r][c] = 'X';
  return here + landings(lake, r - 1, c) + landings(lake, r + 1, c) + landings(lake, r, c - 1) +
         landings(lake, r, c + 1);
}

int main() {
  cin >> rows >> cols;
  vector<string> lake(rows);
  for (string& row : lake) cin >> row;

  auto water = [&](int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols && lake[r][c] != 'X'; };
  for (int day = 0;; day++) {
    vector<string> unvisited = lake, next = lake;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < cols; c++) {
        if (landings(unvisited, r, c) == 2) {
          cout << day << '\n';
          return 0;
        }
        if (!water(r, c) && (water(r - 1, c) || water(r + 1, c) || water(r, c - 1) || water(r, c + 1)))
          next[r][c] = '.';
      }
    }
    lake = next;
  }
}
