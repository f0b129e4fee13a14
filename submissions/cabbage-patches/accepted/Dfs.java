import java.util.*;

public class Dfs {
  static void clearPatch(boolean[][] farm, int r, int c) {
    if (r < 0 || r >= farm.length || c < 0 || c >= farm[r].length || !farm[r][c]) return;
    farm[r][c] = false;
    clearPatch(farm, r - 1, c);
    clearPatch(farm, r + 1, c);
    clearPatch(farm, r, c - 1);
    clearPatch(farm, r, c + 1);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      int cols = in.nextInt(), rows = in.nextInt(), k = in.nextInt();
      boolean[][] farm = new boolean[rows][cols];
      for (int i = 0; i < k; i++) {
        int c = in.nextInt(), r = in.nextInt();
        farm[r][c] = true;
      }
      int patches = 0;
      for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
          if (!farm[r][c]) continue;
          clearPatch(farm, r, c);
          patches++;
        }
      }
      System.out.println(patches);
    }
  }
}
