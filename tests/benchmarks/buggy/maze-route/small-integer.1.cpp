// Model-written. Bug: INF is 99999, less than the length of a long winding route.
#include <bits/stdc++.h>
using namespace std;

const int INF = 99999;
struct Pos { int r, c; };
char g[1005][1005];

int main() {
    int R, C;
    Pos s, t;
    scanf("%d %d %d %d %d %d", &R, &C, &s.r, &s.c, &t.r, &t.c);
    for (int i = 0; i < R; i++) scanf("%s", g[i]);
    vector<vector<int>> best(R, vector<int>(C, INF));
    deque<Pos> q{s};
    best[s.r][s.c] = 0;
    while (!q.empty()) {
        Pos p = q.front();
        q.pop_front();
        Pos around[] = {{p.r, p.c - 1}, {p.r - 1, p.c}, {p.r, p.c + 1}, {p.r + 1, p.c}};
        for (Pos n : around) {
            if (n.r < 0 || n.c < 0 || n.r == R || n.c == C || g[n.r][n.c] != '.') continue;
            if (best[n.r][n.c] > best[p.r][p.c] + 1) {
                best[n.r][n.c] = best[p.r][p.c] + 1;
                q.push_back(n);
            }
        }
    }
    printf("%d\n", best[t.r][t.c] == INF ? -1 : best[t.r][t.c]);
    return 0;
}
