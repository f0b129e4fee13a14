// Model-written. Bug: the size is compared with the picture count instead of with the largest size so far.
#include <stdio.h>

typedef struct { int y, x; } Point;

int n, m;
int lamp[500][500];
Point q[250000];
const int dy[] = {1, 0, -1, 0}, dx[] = {0, -1, 0, 1};

int fill(int y, int x) {
    int front = 0, rear = 0;
    q[rear++] = (Point){y, x};
    lamp[y][x] = 0;
    while (front != rear) {
        Point p = q[front++];
        for (int k = 0; k < 4; k++) {
            int ny = p.y + dy[k], nx = p.x + dx[k];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m || lamp[ny][nx] == 0) continue;
            lamp[ny][nx] = 0;
            q[rear++] = (Point){ny, nx};
        }
    }
    return rear;
}

int main(void) {
    int num = 0, max = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &lamp[i][j]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (lamp[i][j]) {
                int size = fill(i, j);
                if (size > num) max = size;
                num++;
            }
    printf("%d\n%d\n", num, max);
    return 0;
}
