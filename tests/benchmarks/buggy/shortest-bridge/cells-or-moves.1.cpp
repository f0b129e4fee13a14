// Model-written. Bug: counts the moves from island to island, one more than the water cells between them.
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)

int n, g[100][100], id[100][100], dist[100][100];
int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
bool out(int x, int y) { return x < 0 || y < 0 || x >= n || y >= n; }

void label(int x, int y, int k) {
    if (out(x, y) || !g[x][y] || id[x][y]) return;
    id[x][y] = k;
    rep(d, 4) label(x + dx[d], y + dy[d], k);
}

int bridge(int k) {
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    rep(i, n) rep(j, n) if (id[i][j] == k) dist[i][j] = 0, q.push({i, j});
    while (q.size()) {
        auto [x, y] = q.front();
        q.pop();
        rep(d, 4) {
            int a = x + dx[d], b = y + dy[d];
            if (out(a, b) || dist[a][b] != -1) continue;
            dist[a][b] = dist[x][y] + 1;
            if (g[a][b]) return dist[a][b];
            q.push({a, b});
        }
    }
    return INT_MAX;
}

int main() {
    cin >> n;
    rep(i, n) rep(j, n) cin >> g[i][j];
    int k = 0, best = INT_MAX;
    rep(i, n) rep(j, n) if (g[i][j] && !id[i][j]) label(i, j, ++k);
    rep(i, k) best = min(best, bridge(i + 1));
    cout << best << '\n';
}
