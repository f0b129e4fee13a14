import java.io.*;
import java.util.*;

public class Main {
    static int[][] chart;
    static int[] tiles = new int[2];

    static boolean uniform(int top, int left, int size) {
        for (int r = top; r < top + size; r++) {
            for (int c = left; c < left + size; c++) {
                if (chart[r][c] != chart[top][left]) return false;
            }
        }
        return true;
    }

    static void store(int top, int left, int size) {
        if (uniform(top, left, size)) {
            tiles[chart[top][left]]++;
            return;
        }
        int half = size / 2;
        store(top, left, half);
        store(top, left + half, half);
        store(top + half, left, half);
        store(top + half, left + half, half);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        chart = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) chart[r][c] = Integer.parseInt(st.nextToken());
        }
        store(0, 0, n);
        System.out.println(tiles[0]);
        System.out.println(tiles[1]);
    }
}
