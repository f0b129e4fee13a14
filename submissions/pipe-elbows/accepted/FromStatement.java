import java.util.*;

public class Solution {
    private static final int[] DR = {-1, 1, 0, 0};
    private static final int[] DC = {0, 0, -1, 1};

    public int solution(int[][] board) {
        int n = board.length;
        boolean[][][] done = new boolean[n][n][4];
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        for (int d = 0; d < 4; d++) heap.add(new int[] {0, 0, 0, d});
        while (!heap.isEmpty()) {
            int[] cur = heap.poll();
            int cost = cur[0], row = cur[1], col = cur[2], facing = cur[3];
            if (row == n - 1 && col == n - 1) return cost;
            if (done[row][col][facing]) continue;
            done[row][col][facing] = true;
            for (int d = 0; d < 4; d++) {
                int r = row + DR[d], c = col + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] == 1) continue;
                heap.add(new int[] {cost + (d == facing ? 100 : 600), r, c, d});
            }
        }
        return -1;
    }
}
