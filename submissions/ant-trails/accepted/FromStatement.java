public class Solution {
    private static final int MOD = 1_000_000_007;

    public int solution(int m, int n, int[][] puddles) {
        boolean[][] wet = new boolean[n + 1][m + 1];
        for (int[] puddle : puddles) wet[puddle[1]][puddle[0]] = true;
        int[][] ways = new int[n + 1][m + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                if (r == 1 && c == 1) {
                    ways[r][c] = 1;
                } else if (!wet[r][c]) {
                    ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % MOD;
                }
            }
        }
        return ways[n][m];
    }
}
