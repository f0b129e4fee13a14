import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[][] best = new int[n + 1][m + 1];
        for (int r = 1; r <= n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 1; c <= m; c++) {
                int before = Math.max(best[r - 1][c - 1], Math.max(best[r - 1][c], best[r][c - 1]));
                best[r][c] = before + Integer.parseInt(st.nextToken());
            }
        }
        System.out.println(best[n][m]);
    }
}
