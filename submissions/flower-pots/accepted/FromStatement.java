import java.util.*;

public class Main {
    static int n;
    static char[][] pots;

    static int longestLine() {
        int best = 1;
        for (int i = 0; i < n; i++) {
            int across = 1, down = 1;
            for (int j = 1; j < n; j++) {
                across = pots[i][j] == pots[i][j - 1] ? across + 1 : 1;
                down = pots[j][i] == pots[j - 1][i] ? down + 1 : 1;
                best = Math.max(best, Math.max(across, down));
            }
        }
        return best;
    }

    static int trySwap(int r1, int c1, int r2, int c2) {
        char first = pots[r1][c1], second = pots[r2][c2];
        if (first == second) return 0;
        pots[r1][c1] = second;
        pots[r2][c2] = first;
        int length = longestLine();
        pots[r1][c1] = first;
        pots[r2][c2] = second;
        return length;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        pots = new char[n][];
        for (int r = 0; r < n; r++) pots[r] = in.next().toCharArray();
        int best = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (r + 1 < n) best = Math.max(best, trySwap(r, c, r + 1, c));
                if (c + 1 < n) best = Math.max(best, trySwap(r, c, r, c + 1));
            }
        }
        System.out.println(best);
    }
}
