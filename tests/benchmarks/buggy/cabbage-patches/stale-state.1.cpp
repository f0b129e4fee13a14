// Model-written. Bug: visited is cleared between cases but the field is not, so old cabbages stay.
#include <bits/stdc++.h>
using namespace std;

int M, N, K;
int field[51][51];
bool visited[51][51];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

void dfs(int y, int x) {
    visited[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
        if (field[ny][nx] && !visited[ny][nx]) dfs(ny, nx);
    }
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        cin >> M >> N >> K;
        memset(visited, false, sizeof(visited));
        for (int i = 0; i < K; i++) {
            int x, y;
            cin >> x >> y;
            field[y][x] = 1;
        }
        int boards = 0;
        for (int y = 0; y < N; y++)
            for (int x = 0; x < M; x++)
                if (field[y][x] && !visited[y][x]) {
                    dfs(y, x);
                    boards++;
                }
        cout << boards << '\n';
    }
}
