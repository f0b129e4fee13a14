import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int rows, cols;
    static int[][] pressure, memo;

    static int routes(int row, int col) {
        if (row == rows - 1 && col == cols - 1) return 1;
        if (memo[row][col] >= 0) return memo[row][col];
        int total = 0;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = col + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (pressure[r][c] < pressure[row][col]) total += routes(r, c);
        }
        memo[row][col] = total;
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(st.nextToken());
        cols = Integer.parseInt(st.nextToken());
        pressure = new int[rows][cols];
        memo = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < cols; c++) pressure[r][c] = Integer.parseInt(st.nextToken());
            Arrays.fill(memo[r], -1);
        }
        System.out.println(routes(0, 0));
    }
}
