import java.util.*;

public class Main {
    static int n, m, reach;
    static int[][] belt;

    static int[] target(int[][] stones, int armRow, int armCol) {
        for (int distance = 1; distance <= reach; distance++) {
            for (int c = 0; c < m; c++) {
                int r = armRow - (distance - Math.abs(c - armCol));
                if (r >= 0 && r < armRow && stones[r][c] == 1) return new int[] {r, c};
            }
        }
        return null;
    }

    static int picked(int[] arms) {
        int[][] stones = new int[n][];
        for (int r = 0; r < n; r++) stones[r] = belt[r].clone();
        int count = 0;
        // Moving the arms up is the same as moving the belt down.
        for (int armRow = n; armRow > 0; armRow--) {
            List<int[]> chosen = new ArrayList<>();
            for (int armCol : arms) {
                int[] stone = target(stones, armRow, armCol);
                if (stone != null) chosen.add(stone);
            }
            for (int[] stone : chosen) {
                count += stones[stone[0]][stone[1]];
                stones[stone[0]][stone[1]] = 0;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        reach = in.nextInt();
        belt = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) belt[r][c] = in.nextInt();
        }
        int best = 0;
        for (int a = 0; a < m; a++) {
            for (int b = a + 1; b < m; b++) {
                for (int c = b + 1; c < m; c++) best = Math.max(best, picked(new int[] {a, b, c}));
            }
        }
        System.out.println(best);
    }
}
