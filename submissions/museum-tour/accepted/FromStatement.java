public class Solution {
    private static final int[] DR = {-1, 1, 0, 0};
    private static final int[] DC = {0, 0, -1, 1};

    private int longestFrom(int[][] matrix, int[][] memo, int row, int col) {
        if (memo[row][col] > 0) return memo[row][col];
        int rooms = 1;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= matrix.length || c < 0 || c >= matrix[0].length) continue;
            if (matrix[r][c] > matrix[row][col]) rooms = Math.max(rooms, 1 + longestFrom(matrix, memo, r, c));
        }
        memo[row][col] = rooms;
        return rooms;
    }

    public int longestIncreasingPath(int[][] matrix) {
        int[][] memo = new int[matrix.length][matrix[0].length];
        int best = 0;
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < matrix[0].length; c++) best = Math.max(best, longestFrom(matrix, memo, r, c));
        }
        return best;
    }
}
