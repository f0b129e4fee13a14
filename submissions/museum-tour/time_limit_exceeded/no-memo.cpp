// Follows every tour from every room.
class Solution {
 public:
  int longestIncreasingPath(vector<vector<int>>& matrix) {
    int best = 0;
    for (int r = 0; r < (int)matrix.size(); r++)
      for (int c = 0; c < (int)matrix[0].size(); c++) best = max(best, longest(matrix, r, c, -1));
    return best;
  }

 private:
  int longest(const vector<vector<int>>& matrix, int r, int c, int before) {
    if (r < 0 || r >= (int)matrix.size() || c < 0 || c >= (int)matrix[0].size() || matrix[r][c] <= before) return 0;
    int age = matrix[r][c];
    return 1 + max({longest(matrix, r - 1, c, age), longest(matrix, r + 1, c, age), longest(matrix, r, c - 1, age),
                    longest(matrix, r, c + 1, age)});
  }
};
