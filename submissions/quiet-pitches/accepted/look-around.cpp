#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
  int n = board.size(), quiet = 0;
  for (int row = 0; row < n; row++) {
    for (int col = 0; col < n; col++) {
      bool noisy = false;
      for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
          if (r >= 0 && r < n && c >= 0 && c < n && board[r][c] == 1) noisy = true;
      if (!noisy) quiet++;
    }
  }
  return quiet;
}
