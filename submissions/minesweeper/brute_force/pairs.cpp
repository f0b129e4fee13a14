#include <bits/stdc++.h>
using namespace std;

// Tries the rule on every pair of cells, as many times as there are cells.
int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> board(rows), shown(rows, string(cols, '#'));
  for (string& row : board) cin >> row;

  const int cells = rows * cols;
  auto touch = [&](int a, int b) { return max(abs(a / cols - b / cols), abs(a % cols - b % cols)) == 1; };
  auto open = [&](int a) {
    int mines = 0;
    for (int b = 0; b < cells; b++) mines += touch(a, b) && board[b / cols][b % cols] == '*';
    shown[a / cols][a % cols] = '0' + mines;
  };
  open(sr * cols + sc);
  for (int round = 0; round < cells; round++) {
    for (int a = 0; a < cells; a++) {
      for (int b = 0; b < cells; b++) {
        if (shown[a / cols][a % cols] == '0' && touch(a, b)) open(b);
      }
    }
  }
  for (const string& row : shown) cout << row << '\n';
}
