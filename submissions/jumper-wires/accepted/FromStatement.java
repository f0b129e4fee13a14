import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m;
    static int[][] pad;
    static int[] parent;

    static boolean inside(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < m;
    }

    static void label(int r, int c, int id) {
        if (!inside(r, c) || pad[r][c] != -1) return;
        pad[r][c] = id;
        for (int d = 0; d < 4; d++) label(r + DR[d], c + DC[d], id);
    }

    static int find(int id) {
        return parent[id] == id ? id : find(parent[id]);
    }

    static List<int[]> possibleWires() {
        List<int[]> wires = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (pad[row][col] == 0) continue;
                for (int d = 0; d < 4; d++) {
                    int r = row + DR[d], c = col + DC[d], length = 0;
                    while (inside(r, c) && pad[r][c] == 0) {
                        r += DR[d];
                        c += DC[d];
                        length++;
                    }
                    if (inside(r, c) && length >= 2) wires.add(new int[] {length, pad[row][col], pad[r][c]});
                }
            }
        }
        return wires;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        pad = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) pad[r][c] = in.nextInt() == 1 ? -1 : 0;
        }
        int groups = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (pad[r][c] == -1) label(r, c, ++groups);
            }
        }
        parent = new int[groups + 1];
        for (int id = 1; id <= groups; id++) parent[id] = id;
        List<int[]> wires = possibleWires();
        wires.sort((a, b) -> Integer.compare(a[0], b[0]));
        int total = 0;
        for (int[] wire : wires) {
            int a = find(wire[1]), b = find(wire[2]);
            if (a == b) continue;
            parent[a] = b;
            total += wire[0];
            groups--;
        }
        System.out.println(groups == 1 ? total : -1);
    }
}
