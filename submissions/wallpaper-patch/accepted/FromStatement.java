public class Solution {
    public int[] solution(String[] wallpaper) {
        int top = wallpaper.length, left = wallpaper[0].length(), bottom = 0, right = 0;
        for (int r = 0; r < wallpaper.length; r++) {
            for (int c = 0; c < wallpaper[r].length(); c++) {
                if (wallpaper[r].charAt(c) != '#') continue;
                top = Math.min(top, r);
                left = Math.min(left, c);
                bottom = Math.max(bottom, r + 1);
                right = Math.max(right, c + 1);
            }
        }
        return new int[] {top, left, bottom, right};
    }
}
