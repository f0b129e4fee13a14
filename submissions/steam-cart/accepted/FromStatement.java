import java.util.*;

public class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final String CARTS = "^v<>";
    static int h, w;
    static char[][] park;

    static boolean inside(int r, int c) {
        return r >= 0 && r < h && c >= 0 && c < w;
    }

    static void drive(String commands) {
        int row = 0, col = 0;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (CARTS.indexOf(park[r][c]) >= 0) {
                    row = r;
                    col = c;
                }
            }
        }
        int d = CARTS.indexOf(park[row][col]);
        park[row][col] = '.';
        for (char command : commands.toCharArray()) {
            if (command == 'S') {
                int r = row, c = col;
                while (inside(r, c) && (park[r][c] == '.' || park[r][c] == '-')) {
                    r += DR[d];
                    c += DC[d];
                }
                if (inside(r, c) && park[r][c] == '*') park[r][c] = '.';
            } else {
                d = "UDLR".indexOf(command);
                int r = row + DR[d], c = col + DC[d];
                if (inside(r, c) && park[r][c] == '.') {
                    row = r;
                    col = c;
                }
            }
        }
        park[row][col] = CARTS.charAt(d);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int cases = in.nextInt();
        for (int k = 1; k <= cases; k++) {
            h = in.nextInt();
            w = in.nextInt();
            park = new char[h][];
            for (int r = 0; r < h; r++) park[r] = in.next().toCharArray();
            in.nextInt();
            drive(in.next());
            out.append('#').append(k).append(' ');
            for (char[] line : park) out.append(line).append('\n');
        }
        System.out.print(out);
    }
}
