// Model-written. Bug: visited does not record how many jumps are left.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
    private static final int[] DY = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
    private static final int[] DX = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int jumps = scanner.nextInt();
        int width = scanner.nextInt();
        int height = scanner.nextInt();
        boolean[][] boulder = new boolean[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boulder[y][x] = scanner.nextInt() == 1;
            }
        }
        System.out.println(fewestMoves(boulder, height, width, jumps));
    }

    private static int fewestMoves(boolean[][] boulder, int height, int width, int jumps) {
        boolean[][] visited = new boolean[height][width];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, 0, jumps, 0});
        visited[0][0] = true;
        while (!queue.isEmpty()) {
            int[] state = queue.removeFirst();
            if (state[0] == height - 1 && state[1] == width - 1) {
                return state[3];
            }
            int options = state[2] > 0 ? 12 : 4;
            for (int i = 0; i < options; i++) {
                int y = state[0] + DY[i];
                int x = state[1] + DX[i];
                if (y < 0 || y >= height || x < 0 || x >= width || boulder[y][x] || visited[y][x]) {
                    continue;
                }
                visited[y][x] = true;
                queue.addLast(new int[] {y, x, i < 4 ? state[2] : state[2] - 1, state[3] + 1});
            }
        }
        return -1;
    }
}
