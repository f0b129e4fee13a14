public class Solution {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    private boolean wins(char[] cells, char mark) {
        for (int[] line : LINES) {
            if (cells[line[0]] == mark && cells[line[1]] == mark && cells[line[2]] == mark) return true;
        }
        return false;
    }

    public int solution(String[] board) {
        char[] cells = String.join("", board).toCharArray();
        int lead = 0;
        for (char cell : cells) {
            if (cell == 'O') lead++;
            if (cell == 'X') lead--;
        }
        if (lead == 0) return wins(cells, 'O') ? 0 : 1;
        if (lead == 1) return wins(cells, 'X') ? 0 : 1;
        return 0;
    }
}
