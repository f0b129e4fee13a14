import java.util.*;

public class Solution {
    private static final int[] DR = {-1, 1, 0, 0};
    private static final int[] DC = {0, 0, -1, 1};

    public int solution(int[][] land) {
        int n = land.length, m = land[0].length;
        boolean[][] seen = new boolean[n][m];
        int[] removed = new int[m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (land[row][col] == 0 || seen[row][col]) continue;
                seen[row][col] = true;
                queue.add(new int[] {row, col});
                int size = 0, left = col, right = col;
                while (!queue.isEmpty()) {
                    int[] cur = queue.poll();
                    size++;
                    left = Math.min(left, cur[1]);
                    right = Math.max(right, cur[1]);
                    for (int d = 0; d < 4; d++) {
                        int r = cur[0] + DR[d], c = cur[1] + DC[d];
                        if (r < 0 || r >= n || c < 0 || c >= m || land[r][c] == 0 || seen[r][c]) continue;
                        seen[r][c] = true;
                        queue.add(new int[] {r, c});
                    }
                }
                for (int c = left; c <= right; c++) removed[c] += size;
            }
        }
        return Arrays.stream(removed).max().getAsInt();
    }
}
