// Model-written. Bug: one visited array serves routes with and without the charge.
#include <bits/stdc++.h>
using namespace std;

struct Miner {
    int x, y, len;
    bool used;
};

int n, m;
string mine[1000];
bool visited[1000][1000];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

int bfs() {
    queue<Miner> q;
    q.push({0, 0, 1, false});
    visited[0][0] = true;
    while (!q.empty()) {
        Miner c = q.front();
        q.pop();
        if (c.x == n - 1 && c.y == m - 1) return c.len;
        for (int i = 0; i < 4; i++) {
            int nx = c.x + dx[i];
            int ny = c.y + dy[i];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || visited[nx][ny]) continue;
            if (mine[nx][ny] == '0') {
                visited[nx][ny] = true;
                q.push({nx, ny, c.len + 1, c.used});
            } else if (!c.used) {
                visited[nx][ny] = true;
                q.push({nx, ny, c.len + 1, true});
            }
        }
    }
    return -1;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> mine[i];
    cout << bfs() << '\n';
}
