#include <iostream>
using namespace std;

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int n;
char room[6][6];

bool safe() {
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < n; col++) {
      if (room[row][col] != 'T') continue;
      for (int d = 0; d < 4; d++)
        for (int r = row, c = col; r >= 0 && r < n && c >= 0 && c < n && room[r][c] != '#'; r += dr[d], c += dc[d])
          if (room[r][c] == 'S') return false;
    }
  }
  return true;
}

bool place(int screens, int first) {
  if (screens == 0) return safe();
  for (int i = first; i < n * n; i++) {
    char& cell = room[i / n][i % n];
    if (cell != 'X') continue;
    cell = '#';
    if (place(screens - 1, i + 1)) return true;
    cell = 'X';
  }
  return false;
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) cin >> room[r][c];
  cout << (place(3, 0) ? "YES" : "NO") << '\n';
}
