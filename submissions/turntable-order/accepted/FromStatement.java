import java.util.*;

public class Main {
    static int[][] turns;

    static int[][] rotate(int[][] deck, int[] turn) {
        int[][] next = new int[deck.length][];
        for (int r = 0; r < deck.length; r++) next[r] = deck[r].clone();
        for (int d = 1; d <= turn[2]; d++) {
            int top = turn[0] - d, bottom = turn[0] + d, left = turn[1] - d, right = turn[1] + d;
            for (int i = 0; i < 2 * d; i++) {
                next[top][left + i + 1] = deck[top][left + i];
                next[top + i + 1][right] = deck[top + i][right];
                next[bottom][right - i - 1] = deck[bottom][right - i];
                next[bottom - i - 1][left] = deck[bottom - i][left];
            }
        }
        return next;
    }

    static int lightest(int[][] deck, int used) {
        int best = Integer.MAX_VALUE;
        if (Integer.bitCount(used) == turns.length) {
            for (int[] row : deck) best = Math.min(best, Arrays.stream(row).sum());
        }
        for (int i = 0; i < turns.length; i++) {
            if ((used >> i & 1) == 0) best = Math.min(best, lightest(rotate(deck, turns[i]), used | 1 << i));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        int[][] deck = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) deck[r][c] = in.nextInt();
        }
        turns = new int[k][];
        for (int i = 0; i < k; i++) turns[i] = new int[] {in.nextInt() - 1, in.nextInt() - 1, in.nextInt()};
        System.out.println(lightest(deck, 0));
    }
}
