import java.util.*;

public class Main {
    static char[][] quilt = new char[9][];

    static boolean allowed(int row, int col, char colour) {
        for (int i = 0; i < 9; i++) {
            if (quilt[row][i] == colour || quilt[i][col] == colour) return false;
            if (quilt[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == colour) return false;
        }
        return true;
    }

    static boolean fill(int index) {
        if (index == 81) return true;
        int row = index / 9, col = index % 9;
        if (quilt[row][col] != '0') return fill(index + 1);
        for (char colour = '1'; colour <= '9'; colour++) {
            if (!allowed(row, col, colour)) continue;
            quilt[row][col] = colour;
            if (fill(index + 1)) return true;
            quilt[row][col] = '0';
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 9; r++) quilt[r] = in.next().toCharArray();
        fill(0);
        for (char[] row : quilt) System.out.println(new String(row));
    }
}
