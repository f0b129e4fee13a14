#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, cols, sr, sc;
  cin >> rows >> cols >> sr >> sc;
  vector<string> board(rows), shown(rows, string(cols, '#'));
  for (string& row : board) cin >> row;

  auto digit = [&](int r, int c) {
    char mines = '0';
    for (int nr = max(r - 1, 0); nr <= min(r + 1, rows - 1); nr++) {
      for (int nc = max(c - 1, 0); nc <= min(c + 1, cols - 1); nc++) mines += board[nr][nc] == '*';
    }
    return mines;
  };
  queue<pair<int, int>> todo;
  todo.push({sr, sc});
  shown[sr][sc] = digit(sr, sc);
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    if (shown[r][c] != '0') continue;
    for (int nr = max(r - 1, 0); nr <= min(r + 1, rows - 1); nr++) {
      for (int nc = max(c - 1, 0); nc <= min(c + 1, cols - 1); nc++) {
        if (shown[nr][nc] != '#') continue;
        shown[nr][nc] = digit(nr, nc);
        todo.push({nr, nc});
      }
    }
  }
  for (const string& row : shown) cout << row << '\n';
}
