import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int[][] JETS = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
    static final int FENCE = 6;
    static int n, m;
    static int[][] garden, water;
    static List<int[]> sprinklers = new ArrayList<>();

    static void spray(int row, int col, int turn, int amount) {
        for (int jet : JETS[garden[row][col]]) {
            int d = (jet + turn) % 4;
            int r = row, c = col;
            while (r >= 0 && r < n && c >= 0 && c < m && garden[r][c] != FENCE) {
                water[r][c] += amount;
                r += DR[d];
                c += DC[d];
            }
        }
    }

    static int leastDry(int index) {
        if (index == sprinklers.size()) {
            int dry = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < m; c++) {
                    if (garden[r][c] == 0 && water[r][c] == 0) dry++;
                }
            }
            return dry;
        }
        int[] at = sprinklers.get(index);
        int best = n * m;
        for (int turn = 0; turn < 4; turn++) {
            spray(at[0], at[1], turn, 1);
            best = Math.min(best, leastDry(index + 1));
            spray(at[0], at[1], turn, -1);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        garden = new int[n][m];
        water = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                garden[r][c] = in.nextInt();
                if (garden[r][c] != 0 && garden[r][c] != FENCE) sprinklers.add(new int[] {r, c});
            }
        }
        System.out.println(leastDry(0));
    }
}
