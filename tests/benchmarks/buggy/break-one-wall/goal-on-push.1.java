// Model-written. Bug: the lift is only looked for among the neighbours, so a 1 by 1 mine gives -1.
import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int r, c, broken, dist;

        Node(int r, int c, int broken, int dist) {
            this.r = r;
            this.c = c;
            this.broken = broken;
            this.dist = dist;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = br.readLine().split(" ");
        int n = Integer.parseInt(nm[0]);
        int m = Integer.parseInt(nm[1]);
        String[] rows = new String[n];
        for (int i = 0; i < n; i++) rows[i] = br.readLine();

        int[] dr = {1, 0, -1, 0};
        int[] dc = {0, 1, 0, -1};
        boolean[][][] visit = new boolean[2][n][m];
        Queue<Node> q = new LinkedList<>();
        q.add(new Node(0, 0, 0, 1));
        visit[0][0][0] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            for (int i = 0; i < 4; i++) {
                int r = cur.r + dr[i];
                int c = cur.c + dc[i];
                if (r < 0 || c < 0 || r >= n || c >= m) continue;
                if (r == n - 1 && c == m - 1) {
                    System.out.println(cur.dist + 1);
                    return;
                }
                int b = cur.broken + (rows[r].charAt(c) - '0');
                if (b > 1 || visit[b][r][c]) continue;
                visit[b][r][c] = true;
                q.add(new Node(r, c, b, cur.dist + 1));
            }
        }
        System.out.println(-1);
    }
}
