import java.io.*;
import java.util.*;

public class Bfs {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] head = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    int rows = head[0], cols = head[1];
    String[] maze = new String[rows];
    for (int r = 0; r < rows; r++) maze[r] = in.readLine();

    int[] dr = {-1, 1, 0, 0, -1, -1, 1, 1}, dc = {0, 0, -1, 1, -1, 1, -1, 1};
    int[][] dist = new int[rows][cols];
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> todo = new ArrayDeque<>();
    dist[head[2]][head[3]] = 0;
    todo.add(new int[] {head[2], head[3]});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      for (int d = 0; d < 8; d++) {
        int r = at[0] + dr[d], c = at[1] + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if (maze[r].charAt(c) == '#' || dist[r][c] != -1) continue;
        if (maze[at[0]].charAt(c) == '#' && maze[r].charAt(at[1]) == '#') continue;
        dist[r][c] = dist[at[0]][at[1]] + 1;
        todo.add(new int[] {r, c});
      }
    }
    System.out.println(dist[head[4]][head[5]]);
  }
}
