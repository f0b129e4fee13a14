// Model-written. Bug: mines are counted in eight directions, but a 0 opens only its four side neighbours.
#include <bits/stdc++.h>
using namespace std;

int R, C;
vector<string> mines, shown;
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, -1, 0, 1};

bool ok(int r, int c) { return r >= 0 && c >= 0 && r < R && c < C; }

char number(int r, int c) {
    int k = 0;
    for (int i = r - 1; i <= r + 1; i++)
        for (int j = c - 1; j <= c + 1; j++)
            if (ok(i, j) && mines[i][j] == '*') k++;
    return '0' + k;
}

int main() {
    ios_base::sync_with_stdio(false);
    int r, c;
    cin >> R >> C >> r >> c;
    mines.resize(R);
    shown.assign(R, string(C, '#'));
    for (int i = 0; i < R; i++) cin >> mines[i];
    queue<array<int, 2>> q;
    shown[r][c] = number(r, c);
    q.push({r, c});
    while (!q.empty()) {
        auto cur = q.front();
        q.pop();
        if (shown[cur[0]][cur[1]] != '0') continue;
        for (int d = 0; d < 4; d++) {
            int nr = cur[0] + dr[d], nc = cur[1] + dc[d];
            if (ok(nr, nc) && shown[nr][nc] == '#') {
                shown[nr][nc] = number(nr, nc);
                q.push({nr, nc});
            }
        }
    }
    for (int i = 0; i < R; i++) cout << shown[i] << "\n";
}
