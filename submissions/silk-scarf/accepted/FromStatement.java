public class Solution {
    public int solution(int[][] board) {
        int rows = board.length, cols = board[0].length, best = 0;
        int[][] side = new int[rows + 1][cols + 1];
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                if (board[r - 1][c - 1] == 0) continue;
                side[r][c] = Math.min(side[r - 1][c - 1], Math.min(side[r - 1][c], side[r][c - 1])) + 1;
                best = Math.max(best, side[r][c]);
            }
        }
        return best * best;
    }
}
