import java.io.*;
import java.util.*;

public class Dijkstra {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int rows = Integer.parseInt(words.nextToken()), cols = Integer.parseInt(words.nextToken());
    int sr = Integer.parseInt(words.nextToken()), sc = Integer.parseInt(words.nextToken());
    int tr = Integer.parseInt(words.nextToken()), tc = Integer.parseInt(words.nextToken());
    int[][] fuel = new int[rows][cols], best = new int[rows][cols];
    for (int r = 0; r < rows; r++) {
      words = new StringTokenizer(in.readLine());
      for (int c = 0; c < cols; c++) fuel[r][c] = Integer.parseInt(words.nextToken());
      Arrays.fill(best[r], Integer.MAX_VALUE);
    }

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    PriorityQueue<int[]> todo = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
    best[sr][sc] = 0;
    todo.add(new int[] {0, sr, sc});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      if (at[0] > best[at[1]][at[2]]) continue;
      for (int d = 0; d < 4; d++) {
        int r = at[1] + dr[d], c = at[2] + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || at[0] + fuel[r][c] >= best[r][c]) continue;
        best[r][c] = at[0] + fuel[r][c];
        todo.add(new int[] {best[r][c], r, c});
      }
    }
    System.out.println(best[tr][tc]);
  }
}
