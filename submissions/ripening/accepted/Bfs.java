import java.io.*;
import java.util.*;

public class Bfs {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int cols = Integer.parseInt(words.nextToken()), rows = Integer.parseInt(words.nextToken());
    int[][] tray = new int[rows][cols];
    Queue<int[]> todo = new ArrayDeque<>();
    int unripe = 0;
    for (int r = 0; r < rows; r++) {
      words = new StringTokenizer(in.readLine());
      for (int c = 0; c < cols; c++) {
        tray[r][c] = Integer.parseInt(words.nextToken());
        if (tray[r][c] == 1) todo.add(new int[] {r, c});
        if (tray[r][c] == 0) unripe++;
      }
    }

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    int days = 0;
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      days = tray[at[0]][at[1]] - 1;
      for (int d = 0; d < 4; d++) {
        int r = at[0] + dr[d], c = at[1] + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || tray[r][c] != 0) continue;
        tray[r][c] = days + 2;
        unripe--;
        todo.add(new int[] {r, c});
      }
    }
    System.out.println(unripe > 0 ? -1 : days);
  }
}
