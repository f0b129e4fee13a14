// Model-written. Bug: the two layers' results are combined with max where min was meant.
#include <bits/stdc++.h>
using namespace std;

char rock[1002][1002];
int d[1002][1002][2];
int mv[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", rock[i] + 1);
    queue<tuple<int, int, int>> q;
    q.emplace(1, 1, 0);
    d[1][1][0] = 1;
    while (!q.empty()) {
        auto [i, j, k] = q.front();
        q.pop();
        for (auto &s : mv) {
            int a = i + s[0], b = j + s[1];
            if (rock[a][b] == '0' && !d[a][b][k]) {
                d[a][b][k] = d[i][j][k] + 1;
                q.emplace(a, b, k);
            }
            if (rock[a][b] == '1' && k == 0 && !d[a][b][1]) {
                d[a][b][1] = d[i][j][0] + 1;
                q.emplace(a, b, 1);
            }
        }
    }
    int whole = d[n][m][0], blasted = d[n][m][1];
    if (!whole && !blasted) puts("-1");
    else if (!whole) printf("%d\n", blasted);
    else if (!blasted) printf("%d\n", whole);
    else printf("%d\n", max(whole, blasted));
}
