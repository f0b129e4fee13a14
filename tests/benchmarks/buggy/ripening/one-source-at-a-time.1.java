// Model-written. Bug: runs a whole search from each ripe persimmon in turn, so the first one claims everything it can reach.
import java.io.*;
import java.util.*;

public class Main {
    static int M, N, answer;
    static int[][] tray;
    static boolean[][] ripened;
    static int[] di = {0, 1, 0, -1}, dj = {1, 0, -1, 0};

    static void bfs(int si, int sj) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[]{si, sj, 0});
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            answer = Math.max(answer, p[2]);
            for (int k = 0; k < 4; k++) {
                int i = p[0] + di[k], j = p[1] + dj[k];
                if (i < 0 || j < 0 || i >= N || j >= M) continue;
                if (tray[i][j] == 0 && !ripened[i][j]) {
                    ripened[i][j] = true;
                    queue.add(new int[]{i, j, p[2] + 1});
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        M = (int) in.nval;
        in.nextToken();
        N = (int) in.nval;
        tray = new int[N][M];
        ripened = new boolean[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) {
                in.nextToken();
                tray[i][j] = (int) in.nval;
            }
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (tray[i][j] == 1) bfs(i, j);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (tray[i][j] == 0 && !ripened[i][j]) answer = -1;
        System.out.println(answer);
    }
}
