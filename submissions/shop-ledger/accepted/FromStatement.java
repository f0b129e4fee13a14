import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        long[][] sum = new long[n + 1][m + 1];
        for (int r = 1; r <= n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 1; c <= m; c++) {
                sum[r][c] = Integer.parseInt(st.nextToken()) + sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
            }
        }
        int queries = Integer.parseInt(in.readLine().trim());
        StringBuilder out = new StringBuilder();
        while (queries-- > 0) {
            st = new StringTokenizer(in.readLine());
            int r1 = Integer.parseInt(st.nextToken()), c1 = Integer.parseInt(st.nextToken());
            int r2 = Integer.parseInt(st.nextToken()), c2 = Integer.parseInt(st.nextToken());
            out.append(sum[r2][c2] - sum[r1 - 1][c2] - sum[r2][c1 - 1] + sum[r1 - 1][c1 - 1]).append('\n');
        }
        System.out.print(out);
    }
}
