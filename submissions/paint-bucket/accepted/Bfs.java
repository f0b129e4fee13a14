import java.io.*;
import java.util.*;

public class Bfs {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int rows = Integer.parseInt(words.nextToken()), cols = Integer.parseInt(words.nextToken());
    int sr = Integer.parseInt(words.nextToken()), sc = Integer.parseInt(words.nextToken());
    char[][] picture = new char[rows][];
    for (int r = 0; r < rows; r++) picture[r] = in.readLine().toCharArray();

    int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    char colour = picture[sr][sc];
    picture[sr][sc] = 'z';
    Queue<int[]> todo = new ArrayDeque<>();
    todo.add(new int[] {sr, sc});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      for (int d = 0; d < 4; d++) {
        int r = at[0] + dr[d], c = at[1] + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || picture[r][c] != colour) continue;
        picture[r][c] = 'z';
        todo.add(new int[] {r, c});
      }
    }
    StringBuilder out = new StringBuilder();
    for (char[] row : picture) out.append(row).append('\n');
    System.out.print(out);
  }
}
