// Model-written. Bug: the global queue is not emptied after the search stops early, so it spills into the next case.
#include <bits/stdc++.h>
using namespace std;

int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
bool vis[305][305];
queue<tuple<int, int, int>> q;

int main() {
    int tc;
    cin >> tc;
    while (tc--) {
        int l, sx, sy, ex, ey;
        cin >> l >> sx >> sy >> ex >> ey;
        memset(vis, 0, sizeof(vis));
        q.push({sx, sy, 0});
        vis[sx][sy] = 1;
        while (!q.empty()) {
            auto [x, y, hops] = q.front();
            q.pop();
            if (x == ex && y == ey) {
                cout << hops << '\n';
                break;
            }
            for (int i = 0; i < 8; i++) {
                int nx = x + dx[i], ny = y + dy[i];
                if (nx < 0 || ny < 0 || nx >= l || ny >= l || vis[nx][ny]) continue;
                vis[nx][ny] = 1;
                q.push({nx, ny, hops + 1});
            }
        }
    }
    return 0;
}
