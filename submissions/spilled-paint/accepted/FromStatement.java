import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int escape(char[][] grid, int h, int w) {
        ArrayDeque<int[]> paint = new ArrayDeque<>(), cat = new ArrayDeque<>();
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (grid[r][c] == '*') paint.add(new int[] {r, c});
                if (grid[r][c] == '@') cat.add(new int[] {r, c});
            }
        }
        for (int time = 1; !cat.isEmpty(); time++) {
            for (int left = paint.size(); left > 0; left--) {
                int[] cur = paint.poll();
                for (int d = 0; d < 4; d++) {
                    int r = cur[0] + DR[d], c = cur[1] + DC[d];
                    if (r < 0 || r >= h || c < 0 || c >= w || grid[r][c] == '#' || grid[r][c] == '*') continue;
                    grid[r][c] = '*';
                    paint.add(new int[] {r, c});
                }
            }
            for (int left = cat.size(); left > 0; left--) {
                int[] cur = cat.poll();
                for (int d = 0; d < 4; d++) {
                    int r = cur[0] + DR[d], c = cur[1] + DC[d];
                    if (r < 0 || r >= h || c < 0 || c >= w) return time;
                    if (grid[r][c] != '.') continue;
                    grid[r][c] = '@';
                    cat.add(new int[] {r, c});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        while (cases-- > 0) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            int w = Integer.parseInt(st.nextToken());
            int h = Integer.parseInt(st.nextToken());
            char[][] grid = new char[h][];
            for (int r = 0; r < h; r++) grid[r] = in.readLine().toCharArray();
            int time = escape(grid, h, w);
            System.out.println(time < 0 ? "IMPOSSIBLE" : String.valueOf(time));
        }
    }
}
