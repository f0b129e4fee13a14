// Model-written. Bug: with a flat index only the range 0..R*C is checked, so a row's end joins the next row's start.
#include <stdio.h>
#include <stdlib.h>

int main() {
    int R, C;
    scanf("%d%d", &R, &C);
    int total = R * C;
    int *sea = malloc(sizeof(int) * total);
    int *queue = malloc(sizeof(int) * total);
    for (int i = 0; i < total; i++) scanf("%d", sea + i);
    int step[4] = {-C, C, -1, 1};
    int islands = 0;
    for (int s = 0; s < total; s++) {
        if (!sea[s]) continue;
        islands++;
        int head = 0, tail = 0;
        queue[tail++] = s;
        sea[s] = 0;
        while (head < tail) {
            int cur = queue[head++];
            for (int k = 0; k < 4; k++) {
                int next = cur + step[k];
                if (next >= 0 && next < total && sea[next]) {
                    sea[next] = 0;
                    queue[tail++] = next;
                }
            }
        }
    }
    printf("%d\n", islands);
    free(sea);
    free(queue);
    return 0;
}
