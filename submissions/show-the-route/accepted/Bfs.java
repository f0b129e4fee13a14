import java.io.*;
import java.util.*;

// Searches from the goal, so that the route can be read off forwards.
public class Bfs {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int rows = Integer.parseInt(words.nextToken()), cols = Integer.parseInt(words.nextToken());
    int sr = Integer.parseInt(words.nextToken()), sc = Integer.parseInt(words.nextToken());
    int tr = Integer.parseInt(words.nextToken()), tc = Integer.parseInt(words.nextToken());
    char[][] grid = new char[rows][];
    for (int r = 0; r < rows; r++) grid[r] = in.readLine().toCharArray();

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    int[][] next = new int[rows][cols];
    for (int[] row : next) Arrays.fill(row, -1);
    next[tr][tc] = 0;
    Queue<int[]> todo = new ArrayDeque<>();
    todo.add(new int[] {tr, tc});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      for (int d = 0; d < 4; d++) {
        int r = at[0] - dr[d], c = at[1] - dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '#' || next[r][c] >= 0) continue;
        next[r][c] = d;
        todo.add(new int[] {r, c});
      }
    }
    if (next[sr][sc] < 0) {
      System.out.println(-1);
      return;
    }

    StringBuilder route = new StringBuilder();
    for (int r = sr, c = sc; r != tr || c != tc; ) {
      int d = next[r][c];
      route.append("UDLR".charAt(d));
      r += dr[d];
      c += dc[d];
    }
    System.out.println(route.length());
    System.out.println(route);
  }
}
