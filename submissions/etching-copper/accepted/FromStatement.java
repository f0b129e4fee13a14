import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static boolean etch(boolean[][] copper, int n, int m) {
        boolean[][] acid = new boolean[n][m];
        int[][] wetSides = new int[n][m];
        List<int[]> gone = new ArrayList<>();
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        acid[0][0] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || acid[r][c]) continue;
                if (copper[r][c]) {
                    if (++wetSides[r][c] == 2) gone.add(new int[] {r, c});
                } else {
                    acid[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        for (int[] cell : gone) copper[cell[0]][cell[1]] = false;
        return !gone.isEmpty();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        boolean[][] copper = new boolean[n][m];
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) copper[r][c] = st.nextToken().equals("1");
        }
        int minutes = 0;
        while (etch(copper, n, m)) minutes++;
        System.out.println(minutes);
    }
}
