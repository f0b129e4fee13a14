// Model-written. Bug: reads the first number as the rows, though the columns come first.
#include <bits/stdc++.h>
using namespace std;

int tray[1000][1000];
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> tray[i][j];
            if (tray[i][j] == 1) q.push({i, j});
        }
    }
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx >= 0 && nx < n && ny >= 0 && ny < m && tray[nx][ny] == 0) {
                tray[nx][ny] = tray[x][y] + 1;
                q.push({nx, ny});
            }
        }
    }
    int last = 1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (tray[i][j] == 0) {
                cout << -1;
                return 0;
            }
            last = max(last, tray[i][j]);
        }
    }
    cout << last - 1;
}
