import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m, best;
    static int[][] ore;
    static boolean[][] used;

    static void extend(int row, int col, int count, int sum) {
        if (count == 4) {
            best = Math.max(best, sum);
            return;
        }
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m || used[r][c]) continue;
            used[r][c] = true;
            extend(r, c, count + 1, sum + ore[r][c]);
            // The T shape branches at its second cell.
            if (count == 2) extend(row, col, count + 1, sum + ore[r][c]);
            used[r][c] = false;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        ore = new int[n][m];
        used = new boolean[n][m];
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) ore[r][c] = Integer.parseInt(st.nextToken());
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                used[r][c] = true;
                extend(r, c, 1, ore[r][c]);
                used[r][c] = false;
            }
        }
        System.out.println(best);
    }
}
