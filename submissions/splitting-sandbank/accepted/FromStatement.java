import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m;
    static int[][] height;

    static int pieceSize(int[] start) {
        boolean[][] seen = new boolean[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        seen[start[0]][start[1]] = true;
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + DR[d], c = cur[1] + DC[d];
                if (seen[r][c] || height[r][c] == 0) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
        return size;
    }

    static List<int[]> erode(List<int[]> sand) {
        int[] loss = new int[sand.size()];
        for (int i = 0; i < sand.size(); i++) {
            int[] cell = sand.get(i);
            for (int d = 0; d < 4; d++) {
                if (height[cell[0] + DR[d]][cell[1] + DC[d]] == 0) loss[i]++;
            }
        }
        List<int[]> left = new ArrayList<>();
        for (int i = 0; i < sand.size(); i++) {
            int r = sand.get(i)[0], c = sand.get(i)[1];
            height[r][c] = Math.max(0, height[r][c] - loss[i]);
            if (height[r][c] > 0) left.add(sand.get(i));
        }
        return left;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        height = new int[n][m];
        List<int[]> sand = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                height[r][c] = Integer.parseInt(st.nextToken());
                if (height[r][c] > 0) sand.add(new int[] {r, c});
            }
        }
        int days = 0;
        while (!sand.isEmpty() && pieceSize(sand.get(0)) == sand.size()) {
            sand = erode(sand);
            days++;
        }
        System.out.println(sand.isEmpty() ? 0 : days);
    }
}
