public class Solution {
    private boolean thread(char[][] board, String word, int index, int r, int c) {
        if (index == word.length()) return true;
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return false;
        char bead = board[r][c];
        if (bead != word.charAt(index)) return false;
        board[r][c] = '.';
        boolean found = thread(board, word, index + 1, r - 1, c) || thread(board, word, index + 1, r + 1, c)
                || thread(board, word, index + 1, r, c - 1) || thread(board, word, index + 1, r, c + 1);
        board[r][c] = bead;
        return found;
    }

    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (thread(board, word, 0, r, c)) return true;
            }
        }
        return false;
    }
}
