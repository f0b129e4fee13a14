// Model-written. Bug: paves at most three beds, where exactly three must be paved.
#include <bits/stdc++.h>
using namespace std;

int n, m, ans;
int bed[8][8], tmp[8][8];

void infect(int r, int c) {
    static int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    for (int k = 0; k < 4; k++) {
        int a = r + dr[k], b = c + dc[k];
        if (a >= 0 && b >= 0 && a < n && b < m && tmp[a][b] == 0) {
            tmp[a][b] = 2;
            infect(a, b);
        }
    }
}

int healthy() {
    memcpy(tmp, bed, sizeof bed);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (bed[i][j] == 2) infect(i, j);
    int s = 0;
    for (int i = 0; i < n; i++) s += count(tmp[i], tmp[i] + m, 0);
    return s;
}

void pave(int from, int paved) {
    ans = max(ans, healthy());
    if (paved == 3) return;
    for (int p = from; p < n * m; p++) {
        if (bed[p / m][p % m] != 0) continue;
        bed[p / m][p % m] = 1;
        pave(p + 1, paved + 1);
        bed[p / m][p % m] = 0;
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> bed[i][j];
    pave(0, 0);
    cout << ans;
}
