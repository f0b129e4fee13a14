import java.io.*;
import java.util.*;

public class Dijkstra {
  static class Entry {
    final double length;
    final int row, col;

    Entry(double length, int row, int col) {
      this.length = length;
      this.row = row;
      this.col = col;
    }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] head = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    int rows = head[0], cols = head[1];
    String[] maze = new String[rows];
    for (int r = 0; r < rows; r++) maze[r] = in.readLine();

    int[] dr = {-1, 1, 0, 0, -1, -1, 1, 1}, dc = {0, 0, -1, 1, -1, 1, -1, 1};
    double[][] dist = new double[rows][cols];
    for (double[] row : dist) Arrays.fill(row, Double.POSITIVE_INFINITY);
    PriorityQueue<Entry> todo = new PriorityQueue<>((x, y) -> Double.compare(x.length, y.length));
    dist[head[2]][head[3]] = 0;
    todo.add(new Entry(0, head[2], head[3]));
    while (!todo.isEmpty()) {
      Entry at = todo.poll();
      if (at.length > dist[at.row][at.col]) continue;
      for (int d = 0; d < 8; d++) {
        int r = at.row + dr[d], c = at.col + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r].charAt(c) == '#') continue;
        if (maze[at.row].charAt(c) == '#' || maze[r].charAt(at.col) == '#') continue;
        double total = at.length + (d < 4 ? 1 : Math.sqrt(2));
        if (total >= dist[r][c]) continue;
        dist[r][c] = total;
        todo.add(new Entry(total, r, c));
      }
    }
    double best = dist[head[4]][head[5]];
    System.out.println(Double.isInfinite(best) ? "-1" : String.format(Locale.ROOT, "%.9f", best));
  }
}
