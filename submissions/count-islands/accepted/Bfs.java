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
    int islands = 0;
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        if (grid[row][col] == 0 || seen[row][col]) continue;
        islands++;
        seen[row][col] = true;
        todo.add(new int[] {row, col});
        while (!todo.isEmpty()) {
          int[] at = todo.poll();
          for (int d = 0; d < 4; d++) {
            int r = at[0] + dr[d], c = at[1] + dc[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == 0 || seen[r][c]) continue;
            seen[r][c] = true;
            todo.add(new int[] {r, c});
          }
        }
      }
    }
    System.out.println(islands);
  }
}
