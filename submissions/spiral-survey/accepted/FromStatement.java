public class Solution {
    private static final int[] DR = {0, 1, 0, -1};
    private static final int[] DC = {1, 0, -1, 0};

    public int[] spiralOrder(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        boolean[][] seen = new boolean[rows][cols];
        int[] readings = new int[rows * cols];
        int row = 0, col = 0, d = 0;
        for (int i = 0; i < readings.length; i++) {
            readings[i] = matrix[row][col];
            seen[row][col] = true;
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) d = (d + 1) % 4;
            row += DR[d];
            col += DC[d];
        }
        return readings;
    }
}
