import java.util.*;

public class Solution {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int cases = in.nextInt();
        for (int k = 1; k <= cases; k++) {
            int n = in.nextInt();
            int[][] stalls = new int[n][n];
            int row = 0, col = 0, d = 0;
            for (int number = 1; number <= n * n; number++) {
                stalls[row][col] = number;
                int r = row + DR[d], c = col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || stalls[r][c] != 0) d = (d + 1) % 4;
                row += DR[d];
                col += DC[d];
            }
            out.append('#').append(k).append('\n');
            for (int[] line : stalls) {
                for (int c = 0; c < n; c++) out.append(line[c]).append(c + 1 < n ? ' ' : '\n');
            }
        }
        System.out.print(out);
    }
}
