class Solution {
 public:
  void setZeroes(vector<vector<int>>& matrix) {
    int rows = matrix.size(), cols = matrix[0].size();
    vector<bool> in_row(rows), in_col(cols);
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (matrix[r][c] == 0) in_row[r] = in_col[c] = true;
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++)
        if (in_row[r] || in_col[c]) matrix[r][c] = 0;
  }
};
