import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m;
    static char[][] grid;

    static int farthest(int row, int col) {
        boolean[][] seen = new boolean[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col, 0});
        seen[row][col] = true;
        int last = 0;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            last = cur[2];
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c] || grid[r][c] == 'W') continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, last + 1});
            }
        }
        return last;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.next().toCharArray();
        int best = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (grid[r][c] == 'L') best = Math.max(best, farthest(r, c));
            }
        }
        System.out.println(best);
    }
}
