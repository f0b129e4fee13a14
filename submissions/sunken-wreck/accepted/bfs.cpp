#include <bits/stdc++.h>
using namespace std;

char wreck[30][30][30];

int escape(int decks, int rows, int cols) {
  const int dd[] = {-1, 1, 0, 0, 0, 0}, dr[] = {0, 0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 0, -1, 1};
  queue<array<int, 4>> todo;
  for (int d = 0; d < decks; d++)
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) {
        cin >> wreck[d][r][c];
        if (wreck[d][r][c] == 'S') todo.push({d, r, c, 0});
      }
  while (!todo.empty()) {
    auto [deck, row, col, minutes] = todo.front();
    todo.pop();
    for (int k = 0; k < 6; k++) {
      int d = deck + dd[k], r = row + dr[k], c = col + dc[k];
      if (d < 0 || d >= decks || r < 0 || r >= rows || c < 0 || c >= cols || wreck[d][r][c] == '#') continue;
      if (wreck[d][r][c] == 'E') return minutes + 1;
      wreck[d][r][c] = '#';
      todo.push({d, r, c, minutes + 1});
    }
  }
  return -1;
}

int main() {
  int decks, rows, cols;
  while (cin >> decks >> rows >> cols && decks > 0) {
    int minutes = escape(decks, rows, cols);
    if (minutes == -1) cout << "Trapped!\n";
    else cout << "Escaped in " << minutes << " minute(s).\n";
  }
}
