import java.io.*;
import java.util.*;

public class Bfs {
  static int rows, cols;
  static char[][] board;

  static char digit(int r, int c) {
    char mines = '0';
    for (int nr = Math.max(r - 1, 0); nr <= Math.min(r + 1, rows - 1); nr++) {
      for (int nc = Math.max(c - 1, 0); nc <= Math.min(c + 1, cols - 1); nc++) {
        if (board[nr][nc] == '*') mines++;
      }
    }
    return mines;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    rows = Integer.parseInt(words.nextToken());
    cols = Integer.parseInt(words.nextToken());
    int sr = Integer.parseInt(words.nextToken()), sc = Integer.parseInt(words.nextToken());
    board = new char[rows][];
    for (int r = 0; r < rows; r++) board[r] = in.readLine().toCharArray();

    char[][] shown = new char[rows][cols];
    for (char[] row : shown) Arrays.fill(row, '#');
    shown[sr][sc] = digit(sr, sc);
    Queue<int[]> todo = new ArrayDeque<>();
    todo.add(new int[] {sr, sc});
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      if (shown[at[0]][at[1]] != '0') continue;
      for (int r = Math.max(at[0] - 1, 0); r <= Math.min(at[0] + 1, rows - 1); r++) {
        for (int c = Math.max(at[1] - 1, 0); c <= Math.min(at[1] + 1, cols - 1); c++) {
          if (shown[r][c] != '#') continue;
          shown[r][c] = digit(r, c);
          todo.add(new int[] {r, c});
        }
      }
    }
    StringBuilder out = new StringBuilder();
    for (char[] row : shown) out.append(row).append('\n');
    System.out.print(out);
  }
}
