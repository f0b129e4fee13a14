// Model-written. Bug: the tables list eight directions but the loop uses only the first four, so corners do not join.
import java.util.*;

public class Main {
    static int[] dx = {0, 0, 1, -1, 1, 1, -1, -1};
    static int[] dy = {1, -1, 0, 0, 1, -1, 1, -1};

    static class Cell {
        int x, y;
        Cell(int x, int y) { this.x = x; this.y = y; }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        while (true) {
            int w = s.nextInt(), h = s.nextInt();
            if (w == 0 && h == 0) break;
            int[][] land = new int[h][w];
            for (int y = 0; y < h; y++)
                for (int x = 0; x < w; x++) land[y][x] = s.nextInt();
            int boxes = 0;
            for (int y = 0; y < h; y++) {
                for (int x = 0; x < w; x++) {
                    if (land[y][x] != 1) continue;
                    boxes++;
                    Queue<Cell> q = new LinkedList<>();
                    q.add(new Cell(x, y));
                    land[y][x] = -1;
                    while (!q.isEmpty()) {
                        Cell c = q.remove();
                        for (int i = 0; i < 4; i++) {
                            int nx = c.x + dx[i], ny = c.y + dy[i];
                            if (nx >= 0 && ny >= 0 && nx < w && ny < h && land[ny][nx] == 1) {
                                land[ny][nx] = -1;
                                q.add(new Cell(nx, ny));
                            }
                        }
                    }
                }
            }
            sb.append(boxes).append('\n');
        }
        System.out.print(sb);
    }
}
