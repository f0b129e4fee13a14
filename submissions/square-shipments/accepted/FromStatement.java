public class Solution {
    private static final char EMPTY = '.';

    public int solution(int m, int n, String[] board) {
        char[][] grid = new char[m][];
        for (int r = 0; r < m; r++) grid[r] = board[r].toCharArray();
        int total = 0;
        while (true) {
            boolean[][] shipped = new boolean[m][n];
            for (int r = 0; r + 1 < m; r++) {
                for (int c = 0; c + 1 < n; c++) {
                    char box = grid[r][c];
                    if (box != EMPTY && box == grid[r][c + 1] && box == grid[r + 1][c] && box == grid[r + 1][c + 1]) {
                        shipped[r][c] = shipped[r][c + 1] = shipped[r + 1][c] = shipped[r + 1][c + 1] = true;
                    }
                }
            }
            int count = 0;
            for (int c = 0; c < n; c++) {
                int landing = m - 1;
                for (int r = m - 1; r >= 0; r--) {
                    if (shipped[r][c]) {
                        count++;
                    } else {
                        grid[landing--][c] = grid[r][c];
                    }
                }
                while (landing >= 0) grid[landing--][c] = EMPTY;
            }
            if (count == 0) return total;
            total += count;
        }
    }
}
