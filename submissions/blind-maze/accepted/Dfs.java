import java.io.*;

public class Dfs {
  static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
  static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  static boolean[][] seen;

  static String step(int d) throws IOException {
    System.out.println("UDLR".charAt(d));
    System.out.flush();
    String view = in.readLine();
    if (view.equals("OUT")) System.exit(0);
    return view;
  }

  static void explore(int r, int c, String view) throws IOException {
    seen[r][c] = true;
    if (view.contains("E")) step(view.indexOf('E'));
    for (int d = 3; d >= 0; d--) {
      if (view.charAt(d) == '#' || seen[r + DR[d]][c + DC[d]]) continue;
      explore(r + DR[d], c + DC[d], step(d));
      step(d ^ 1);
    }
  }

  public static void main(String[] args) throws IOException {
    String[] sides = in.readLine().split(" ");
    int rows = Integer.parseInt(sides[0]), cols = Integer.parseInt(sides[1]);
    seen = new boolean[2 * rows][2 * cols];  // the start may be anywhere, so put it in the middle
    explore(rows, cols, in.readLine());
  }
}
