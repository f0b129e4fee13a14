// Model-written. Bug: the table of moves has "down" twice and no "up".
#include <stdio.h>

int field[1002][1002];
int sr[1000005], sc[1000005], top;
int dr[4] = {0, 0, 1, 1};
int dc[4] = {1, -1, 0, 0};

int main(void)
{
    int R, C, i, j, count = 0;
    scanf("%d %d", &R, &C);
    for (i = 1; i <= R; i++)
        for (j = 1; j <= C; j++)
            scanf("%d", &field[i][j]);

    sr[0] = 1; sc[0] = 1; top = 1;
    field[1][1] = 0;
    while (top > 0) {
        int r, c;
        top--;
        r = sr[top];
        c = sc[top];
        count++;
        for (i = 0; i < 4; i++) {
            if (field[r + dr[i]][c + dc[i]] == 1) {
                field[r + dr[i]][c + dc[i]] = 0;
                sr[top] = r + dr[i];
                sc[top] = c + dc[i];
                top++;
            }
        }
    }
    printf("%d\n", count);
    return 0;
}
