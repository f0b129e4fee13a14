// Model-written. Bug: prints the distance array's default 0, not -1, when the goal is never reached.
import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken());
        int C = Integer.parseInt(st.nextToken());
        int sr = Integer.parseInt(st.nextToken());
        int sc = Integer.parseInt(st.nextToken());
        int tr = Integer.parseInt(st.nextToken());
        int tc = Integer.parseInt(st.nextToken());
        char[][] maze = new char[R][];
        for (int i = 0; i < R; i++) maze[i] = br.readLine().toCharArray();

        int[][] dist = new int[R][C];
        boolean[][] visited = new boolean[R][C];
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {sr, sc});
        visited[sr][sc] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + dr[d];
                int nc = now[1] + dc[d];
                if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
                if (visited[nr][nc] || maze[nr][nc] == '#') continue;
                visited[nr][nc] = true;
                dist[nr][nc] = dist[now[0]][now[1]] + 1;
                q.offer(new int[] {nr, nc});
            }
        }
        System.out.println(dist[tr][tc]);
    }
}
