public class Solution {
    public int solution(int[][] board) {
        int n = board.length, quiet = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                boolean noisy = false;
                for (int r = Math.max(0, row - 1); r <= Math.min(n - 1, row + 1); r++) {
                    for (int c = Math.max(0, col - 1); c <= Math.min(n - 1, col + 1); c++) {
                        if (board[r][c] == 1) noisy = true;
                    }
                }
                if (!noisy) quiet++;
            }
        }
        return quiet;
    }
}
