import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, low, high;
    static int[][] level;

    static boolean levelGroup(int row, int col, boolean[][] seen) {
        List<int[]> group = new ArrayList<>();
        group.add(new int[] {row, col});
        seen[row][col] = true;
        int sum = 0;
        for (int i = 0; i < group.size(); i++) {
            int[] cur = group.get(i);
            sum += level[cur[0]][cur[1]];
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                int difference = Math.abs(level[r][c] - level[cur[0]][cur[1]]);
                if (difference < low || difference > high) continue;
                seen[r][c] = true;
                group.add(new int[] {r, c});
            }
        }
        for (int[] cell : group) level[cell[0]][cell[1]] = sum / group.size();
        return group.size() > 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        low = in.nextInt();
        high = in.nextInt();
        level = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) level[r][c] = in.nextInt();
        }
        int days = 0;
        while (true) {
            boolean[][] seen = new boolean[n][n];
            boolean opened = false;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (!seen[r][c] && levelGroup(r, c, seen)) opened = true;
                }
            }
            if (!opened) break;
            days++;
        }
        System.out.println(days);
    }
}
