import java.util.*;

public class Dfs {
  static int n;
  static char[][] site;

  static int clearBlock(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n || site[r][c] == '0') return 0;
    site[r][c] = '0';
    return 1 + clearBlock(r - 1, c) + clearBlock(r + 1, c) + clearBlock(r, c - 1) + clearBlock(r, c + 1);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    site = new char[n][];
    for (int r = 0; r < n; r++) site[r] = in.next().toCharArray();

    List<Integer> sizes = new ArrayList<>();
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (site[r][c] == '1') sizes.add(clearBlock(r, c));
      }
    }
    Collections.sort(sizes);
    System.out.println(sizes.size());
    for (int size : sizes) System.out.println(size);
  }
}
