#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<string> board) {
  int shipped = 0;
  while (true) {
    vector<string> after = board;
    for (int r = 0; r + 1 < m; r++) {
      for (int c = 0; c + 1 < n; c++) {
        char crate = board[r][c];
        if (crate == board[r][c + 1] && crate == board[r + 1][c] && crate == board[r + 1][c + 1])
          after[r][c] = after[r][c + 1] = after[r + 1][c] = after[r + 1][c + 1] = '.';
      }
    }
    if (after == board) return shipped;
    shipped = m * n;
    board.assign(m, string(n, '.'));
    for (int c = 0; c < n; c++) {
      int landing = m - 1;
      for (int r = m - 1; r >= 0; r--)
        if (after[r][c] != '.') board[landing--][c] = after[r][c], shipped--;
    }
  }
}
