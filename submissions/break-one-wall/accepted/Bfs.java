import java.io.*;
import java.util.*;

public class Bfs {
  record State(int row, int col, int used, int cells) {}

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer head = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(head.nextToken()), m = Integer.parseInt(head.nextToken());
    String[] mine = new String[n];
    for (int r = 0; r < n; r++) mine[r] = in.readLine();

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    boolean[][][] seen = new boolean[n][m][2];
    Queue<State> todo = new LinkedList<>();
    seen[0][0][0] = true;
    todo.add(new State(0, 0, 0, 1));
    while (!todo.isEmpty()) {
      State at = todo.poll();
      if (at.row == n - 1 && at.col == m - 1) {
        System.out.println(at.cells);
        return;
      }
      for (int d = 0; d < 4; d++) {
        int r = at.row + dr[d], c = at.col + dc[d];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        int used = at.used + (mine[r].charAt(c) - '0');
        if (used > 1 || seen[r][c][used]) continue;
        seen[r][c][used] = true;
        todo.add(new State(r, c, used, at.cells + 1));
      }
    }
    System.out.println(-1);
  }
}
