public class Solution {
    private boolean uniform(int[][] arr, int top, int left, int size) {
        for (int r = top; r < top + size; r++) {
            for (int c = left; c < left + size; c++) {
                if (arr[r][c] != arr[top][left]) return false;
            }
        }
        return true;
    }

    private void send(int[][] arr, int top, int left, int size, int[] commands) {
        if (uniform(arr, top, left, size)) {
            commands[arr[top][left]]++;
            return;
        }
        int half = size / 2;
        send(arr, top, left, half, commands);
        send(arr, top, left + half, half, commands);
        send(arr, top + half, left, half, commands);
        send(arr, top + half, left + half, half, commands);
    }

    public int[] solution(int[][] arr) {
        int[] commands = new int[2];
        send(arr, 0, 0, arr.length, commands);
        return commands;
    }
}
