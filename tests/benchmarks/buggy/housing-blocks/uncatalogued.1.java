// Model-written. Bug: on a 1-based map the scan for new blocks stops at i < n, missing blocks that lie wholly in the last row.
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;

public class Main {
    static int[][] map;
    static boolean[][] check;
    static final int[][] DIR = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static int dfs(int x, int y) {
        check[x][y] = true;
        int sum = 1;
        for (int[] d : DIR) {
            int nx = x + d[0], ny = y + d[1];
            if (map[nx][ny] == 1 && !check[nx][ny]) sum += dfs(nx, ny);
        }
        return sum;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        map = new int[n + 2][n + 2];
        check = new boolean[n + 2][n + 2];
        for (int i = 1; i <= n; i++) {
            String line = in.readLine();
            for (int j = 1; j <= n; j++) map[i][j] = line.charAt(j - 1) - '0';
        }
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 1; i < n; i++) {
            for (int j = 1; j <= n; j++) {
                if (map[i][j] == 1 && !check[i][j]) list.add(dfs(i, j));
            }
        }
        Collections.sort(list);
        System.out.println(list.size());
        for (int size : list) System.out.println(size);
    }
}
