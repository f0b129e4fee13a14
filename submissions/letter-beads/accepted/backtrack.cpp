class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int r = 0; r < (int)board.size(); r++)
      for (int c = 0; c < (int)board[0].size(); c++)
        if (spells(board, word, r, c, 0)) return true;
    return false;
  }

 private:
  bool spells(vector<vector<char>>& board, const string& word, int r, int c, int i) {
    if (r < 0 || r >= (int)board.size() || c < 0 || c >= (int)board[0].size() || board[r][c] != word[i]) return false;
    if (i + 1 == (int)word.size()) return true;
    board[r][c] = '.';
    bool found = spells(board, word, r - 1, c, i + 1) || spells(board, word, r + 1, c, i + 1) ||
                 spells(board, word, r, c - 1, i + 1) || spells(board, word, r, c + 1, i + 1);
    board[r][c] = word[i];
    return found;
  }
};
