import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int shortest(char[][] grid, int n, int m, int bags) {
        boolean[][][] seen = new boolean[bags + 1][n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        seen[0][0][0] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == n - 1 && cur[1] == m - 1) return cur[3];
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int used = cur[2] + (grid[r][c] - '0');
                if (used > bags || seen[used][r][c]) continue;
                seen[used][r][c] = true;
                queue.add(new int[] {r, c, used, cur[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int bags = Integer.parseInt(st.nextToken());
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.readLine().toCharArray();
        System.out.println(shortest(grid, n, m, bags));
    }
}
