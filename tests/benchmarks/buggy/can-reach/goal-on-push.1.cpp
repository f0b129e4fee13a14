// Model-written. Bug: the goal is only recognised when a neighbour is pushed, so a goal at (0, 0) fails.
#include <bits/stdc++.h>
using namespace std;

int village[1001][1001];
bool seen[1001][1001];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int R, C, a, b;
    cin >> R >> C >> a >> b;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) cin >> village[i][j];
    queue<pair<int, int>> q;
    q.push({0, 0});
    seen[0][0] = true;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
            if (seen[nx][ny] || village[nx][ny] == 0) continue;
            if (nx == a && ny == b) {
                cout << "Success\n";
                return 0;
            }
            seen[nx][ny] = true;
            q.push({nx, ny});
        }
    }
    cout << "Failed\n";
}
