// Model-written. Bug: the queue has 100,000 places but up to 1,000,000 cells are pushed.
#include <stdio.h>
#define QSIZE 100000

struct item { int row, col, day; };

int box[1000][1000];
struct item queue[QSIZE];
int front, rear;

void enqueue(int row, int col, int day)
{
	queue[rear].row = row;
	queue[rear].col = col;
	queue[rear].day = day;
	rear++;
}

int main(void)
{
	int m, n, unripe = 0, days = 0;
	int drow[4] = { -1, 0, 0, 1 }, dcol[4] = { 0, -1, 1, 0 };

	scanf("%d %d", &m, &n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++) {
			scanf("%d", &box[i][j]);
			if (box[i][j] == 1) enqueue(i, j, 0);
			else if (box[i][j] == 0) unripe++;
		}
	}
	while (front < rear) {
		struct item it = queue[front++];
		days = it.day;
		for (int k = 0; k < 4; k++) {
			int r = it.row + drow[k], c = it.col + dcol[k];
			if (r < 0 || c < 0 || r >= n || c >= m || box[r][c] != 0) continue;
			box[r][c] = 1;
			unripe--;
			enqueue(r, c, it.day + 1);
		}
	}
	printf("%d\n", unripe ? -1 : days);
	return 0;
}
