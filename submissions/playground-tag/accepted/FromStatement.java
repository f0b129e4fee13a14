import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static String route(int[][] lastMove, int[] start, int row, int col) {
        StringBuilder moves = new StringBuilder();
        while (row != start[0] || col != start[1]) {
            int d = lastMove[row][col];
            moves.append("UDLR".charAt(d));
            row -= DR[d];
            col -= DC[d];
        }
        return moves.reverse().toString();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        char[][] grid = new char[n][];
        int[][] lastMove = new int[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int[] start = null;
        for (int r = 0; r < n; r++) {
            grid[r] = in.readLine().toCharArray();
            for (int c = 0; c < m; c++) {
                if (grid[r][c] == 'M') queue.add(new int[] {r, c});
                if (grid[r][c] == 'A') start = new int[] {r, c};
            }
        }
        // Each cell goes to whoever reaches it first. Ara is queued last, so she loses ties.
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            int row = cur[0], col = cur[1];
            if (grid[row][col] == 'A' && (row == 0 || row == n - 1 || col == 0 || col == m - 1)) {
                String moves = route(lastMove, start, row, col);
                System.out.println("YES\n" + moves.length() + "\n" + moves);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d], c = col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] != '.') continue;
                grid[r][c] = grid[row][col];
                lastMove[r][c] = d;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println("NO");
    }
}
