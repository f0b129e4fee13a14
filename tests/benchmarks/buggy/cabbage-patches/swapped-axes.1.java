// Model-written. Bug: a cabbage's position is read as (row, column), though it is given as (column, row).
import java.util.Scanner;

public class Main {
    static int m, n;
    static boolean[][] farm;

    static void erase(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= m || !farm[r][c]) {
            return;
        }
        farm[r][c] = false;
        erase(r - 1, c);
        erase(r, c - 1);
        erase(r + 1, c);
        erase(r, c + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int tc = 0; tc < t; tc++) {
            m = sc.nextInt();
            n = sc.nextInt();
            int k = sc.nextInt();
            farm = new boolean[n][m];
            for (int i = 0; i < k; i++) {
                int r = sc.nextInt();
                int c = sc.nextInt();
                farm[r][c] = true;
            }
            int count = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < m; c++) {
                    if (farm[r][c]) {
                        erase(r, c);
                        count++;
                    }
                }
            }
            System.out.println(count);
        }
    }
}
