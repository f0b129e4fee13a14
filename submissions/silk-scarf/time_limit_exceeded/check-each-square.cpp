// Grows a square from every cell, and checks each new row and column of it.
#include <bits/stdc++.h>
using namespace std;

int solution(vector<vector<int>> board) {
  int rows = board.size(), cols = board[0].size(), best = 0;
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < cols; c++) {
      bool clean = true;
      for (int k = 0; clean && r + k < rows && c + k < cols; k++) {
        for (int i = 0; i <= k; i++) clean = clean && board[r + k][c + i] && board[r + i][c + k];
        if (clean) best = max(best, k + 1);
      }
    }
  }
  return best * best;
}
