import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static String sheet = "";
    static boolean[] chosen = new boolean[25];

    static int reach(int place, boolean[] seen) {
        seen[place] = true;
        int size = 1;
        for (int d = 0; d < 4; d++) {
            int r = place / 5 + DR[d], c = place % 5 + DC[d];
            if (r < 0 || r >= 5 || c < 0 || c >= 5) continue;
            if (chosen[r * 5 + c] && !seen[r * 5 + c]) size += reach(r * 5 + c, seen);
        }
        return size;
    }

    static int choose(int last, int count, int swans) {
        if (count == 7) return swans >= 4 && reach(last, new boolean[25]) == 7 ? 1 : 0;
        int pieces = 0;
        for (int place = last + 1; place < 25; place++) {
            chosen[place] = true;
            pieces += choose(place, count + 1, swans + (sheet.charAt(place) == 'S' ? 1 : 0));
            chosen[place] = false;
        }
        return pieces;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int r = 0; r < 5; r++) sheet += in.next();
        System.out.println(choose(-1, 0, 0));
    }
}
