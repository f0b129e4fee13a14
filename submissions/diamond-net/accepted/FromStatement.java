import java.io.*;

public class Solution {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int k = 1; k <= cases; k++) {
            int n = Integer.parseInt(in.readLine().trim());
            int middle = n / 2, fish = 0;
            for (int r = 0; r < n; r++) {
                String row = in.readLine();
                int margin = Math.abs(r - middle);
                for (int c = margin; c < n - margin; c++) fish += row.charAt(c) - '0';
            }
            System.out.println("#" + k + " " + fish);
        }
    }
}
