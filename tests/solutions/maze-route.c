#include <stdio.h>

static char maze[1000][1001];
static int dist[1000][1000], todo[1000 * 1000];

int main(void) {
  static const int moves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  int rows, cols, start_row, start_col, goal_row, goal_col, head = 0, tail = 0;
  scanf("%d %d %d %d %d %d", &rows, &cols, &start_row, &start_col, &goal_row, &goal_col);
  for (int row = 0; row < rows; row++) scanf("%s", maze[row]);
  dist[start_row][start_col] = 1;
  todo[tail++] = start_row * cols + start_col;
  for (; head < tail; head++) {
    const int row = todo[head] / cols, col = todo[head] % cols;
    for (int move = 0; move < 4; move++) {
      const int r = row + moves[move][0], c = col + moves[move][1];
      if (r < 0 || r >= rows || c < 0 || c >= cols || maze[r][c] == '#' || dist[r][c]) continue;
      dist[r][c] = dist[row][col] + 1;
      todo[tail++] = r * cols + c;
    }
  }
  printf("%d\n", dist[goal_row][goal_col] - 1);
}
