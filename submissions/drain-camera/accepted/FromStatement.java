import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static String route(char[][] grid, int[][] lastMove, int row, int col) {
        StringBuilder moves = new StringBuilder();
        while (grid[row][col] != 'A') {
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
        boolean[][] seen = new boolean[n][m];
        int[][] lastMove = new int[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            String line = in.readLine();
            grid[r] = line.toCharArray();
            int c = line.indexOf('A');
            if (c >= 0) {
                queue.add(new int[] {r, c});
                seen[r][c] = true;
            }
        }
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (grid[cur[0]][cur[1]] == 'B') {
                String moves = route(grid, lastMove, cur[0], cur[1]);
                System.out.println("YES\n" + moves.length() + "\n" + moves);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c] || grid[r][c] == '#') continue;
                seen[r][c] = true;
                lastMove[r][c] = d;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println("NO");
    }
}
