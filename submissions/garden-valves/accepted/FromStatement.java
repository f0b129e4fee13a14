import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final int NEVER = Integer.MAX_VALUE;
    static int n, beds;
    static int[][] grid;
    static List<int[]> valves = new ArrayList<>();

    static int water(int opened) {
        boolean[][] wet = new boolean[n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int i = 0; i < valves.size(); i++) {
            if ((opened >> i & 1) == 0) continue;
            int[] valve = valves.get(i);
            wet[valve[0]][valve[1]] = true;
            queue.add(new int[] {valve[0], valve[1], 0});
        }
        int dry = beds;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (grid[cur[0]][cur[1]] == 0) dry--;
            if (dry == 0) return cur[2];
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || wet[r][c] || grid[r][c] == 1) continue;
                wet[r][c] = true;
                queue.add(new int[] {r, c, cur[2] + 1});
            }
        }
        return NEVER;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        grid = new int[n][n];
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) {
                grid[r][c] = Integer.parseInt(st.nextToken());
                if (grid[r][c] == 0) beds++;
                if (grid[r][c] == 2) valves.add(new int[] {r, c});
            }
        }
        int best = NEVER;
        for (int opened = 0; opened < 1 << valves.size(); opened++) {
            if (Integer.bitCount(opened) == m) best = Math.min(best, water(opened));
        }
        System.out.println(best == NEVER ? -1 : best);
    }
}
