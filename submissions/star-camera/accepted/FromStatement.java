import java.util.*;

public class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int k = 1; k <= cases; k++) {
            int n = in.nextInt(), m = in.nextInt();
            int[][] sum = new int[n + 1][n + 1];
            int best = 0;
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    sum[r][c] = in.nextInt() + sum[r - 1][c] + sum[r][c - 1] - sum[r - 1][c - 1];
                    if (r >= m && c >= m) {
                        best = Math.max(best, sum[r][c] - sum[r - m][c] - sum[r][c - m] + sum[r - m][c - m]);
                    }
                }
            }
            System.out.println("#" + k + " " + best);
        }
    }
}
