import java.io.*;
import java.util.*;

public class Bfs {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int rows = Integer.parseInt(words.nextToken()), cols = Integer.parseInt(words.nextToken());
    int[][] grid = new int[rows][cols];
    for (int r = 0; r < rows; r++) {
      words = new StringTokenizer(in.readLine());
      for (int c = 0; c < cols; c++) grid[r][c] = Integer.parseInt(words.nextToken());
    }

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    boolean[][] seen = new boolean[rows][cols];
    Queue<int[]> todo = new ArrayDeque<>();
    int area = 0;
    seen[0][0] = true;
    todo.add(new int[] {0, 0});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      area++;
      for (int d = 0; d < 4; d++) {
        int r = at[0] + dr[d], c = at[1] + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if (grid[r][c] == 0 || seen[r][c]) continue;
        seen[r][c] = true;
        todo.add(new int[] {r, c});
      }
    }
    System.out.println(area);
  }
}
