class Solution {
 public:
  int longestIncreasingPath(vector<vector<int>>& matrix) {
    rows = matrix.size();
    cols = matrix[0].size();
    known.assign(rows, vector<int>(cols));
    int best = 0;
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < cols; c++) best = max(best, longest(matrix, r, c, -1));
    return best;
  }

 private:
  int rows, cols;
  vector<vector<int>> known;

  int longest(const vector<vector<int>>& matrix, int r, int c, int before) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || matrix[r][c] <= before) return 0;
    if (known[r][c] > 0) return known[r][c];
    int age = matrix[r][c];
    return known[r][c] = 1 + max({longest(matrix, r - 1, c, age), longest(matrix, r + 1, c, age),
                                  longest(matrix, r, c - 1, age), longest(matrix, r, c + 1, age)});
  }
};
