#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int n, best;
string pots[50];

void try_swap(char& a, char& b) {
  if (a == b) return;
  swap(a, b);
  for (int i = 0; i < n; i++) {
    int across = 1, down = 1;
    for (int j = 1; j < n; j++) {
      across = pots[i][j] == pots[i][j - 1] ? across + 1 : 1;
      down = pots[j][i] == pots[j - 1][i] ? down + 1 : 1;
      best = max({best, across, down});
    }
  }
  swap(a, b);
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) cin >> pots[r];
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (c + 1 < n) try_swap(pots[r][c], pots[r][c + 1]);
      if (r + 1 < n) try_swap(pots[r][c], pots[r + 1][c]);
    }
  }
  cout << best << '\n';
}
