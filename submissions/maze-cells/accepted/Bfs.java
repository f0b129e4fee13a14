import java.util.*;

public class Bfs {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    String[] garden = new String[n];
    for (int r = 0; r < n; r++) garden[r] = in.next();

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    int[][] dist = new int[n][m];
    Queue<int[]> todo = new ArrayDeque<>();
    dist[0][0] = 1;
    todo.add(new int[] {0, 0});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      for (int d = 0; d < 4; d++) {
        int r = at[0] + dr[d], c = at[1] + dc[d];
        if (r < 0 || r >= n || c < 0 || c >= m || garden[r].charAt(c) == '0' || dist[r][c] > 0) continue;
        dist[r][c] = dist[at[0]][at[1]] + 1;
        todo.add(new int[] {r, c});
      }
    }
    System.out.println(dist[n - 1][m - 1]);
  }
}
