// Model-written. Bug: a diagonal is barred when either side cell is a pillar, rather than only when both are.
#include <bits/stdc++.h>
using namespace std;

static char hall[1000][1001];
static int step[1000][1000];
const int mr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int mc[8] = {0, 1, 1, 1, 0, -1, -1, -1};

int main() {
    int R, C, sr, sc, tr, tc;
    scanf("%d%d%d%d%d%d", &R, &C, &sr, &sc, &tr, &tc);
    for (int i = 0; i < R; i++) scanf("%s", hall[i]);
    memset(step, -1, sizeof step);
    queue<int> qr, qc;
    qr.push(sr);
    qc.push(sc);
    step[sr][sc] = 0;
    while (!qr.empty()) {
        int r = qr.front(), c = qc.front();
        qr.pop();
        qc.pop();
        for (int k = 0; k < 8; k++) {
            int a = r + mr[k], b = c + mc[k];
            if (a < 0 || a >= R || b < 0 || b >= C) continue;
            if (hall[a][b] == '#' || step[a][b] >= 0) continue;
            if (k % 2 == 1 && (hall[r][b] == '#' || hall[a][c] == '#')) continue;
            step[a][b] = step[r][c] + 1;
            qr.push(a);
            qc.push(b);
        }
    }
    printf("%d\n", step[tr][tc]);
}
