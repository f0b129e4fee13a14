import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m, best;
    static char[][] grid;

    static void visit(int row, int col, int tasted, int count) {
        best = Math.max(best, count);
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            int dish = 1 << (grid[r][c] - 'A');
            if ((tasted & dish) == 0) visit(r, c, tasted | dish, count + 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.next().toCharArray();
        visit(0, 0, 1 << (grid[0][0] - 'A'), 1);
        System.out.println(best);
    }
}
