// Model-written. Bug: states reached after 10 tilts are still expanded, which allows an eleventh.
#include <bits/stdc++.h>
using namespace std;

struct State { int ry, rx, by, bx, tilts; };
string deck[10];
bool seen[10][10][10][10];
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

int roll(int &y, int &x, int d) {
    int moved = 0;
    while (deck[y][x] != 'O' && deck[y + dy[d]][x + dx[d]] != '#') {
        y += dy[d];
        x += dx[d];
        moved++;
    }
    return moved;
}

int main() {
    int n, m;
    cin >> n >> m;
    State s{};
    for (int i = 0; i < n; i++) {
        cin >> deck[i];
        for (int j = 0; j < m; j++) {
            if (deck[i][j] == 'R') s.ry = i, s.rx = j;
            if (deck[i][j] == 'B') s.by = i, s.bx = j;
        }
    }
    queue<State> q;
    q.push(s);
    seen[s.ry][s.rx][s.by][s.bx] = true;
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.tilts > 10) break;
        for (int d = 0; d < 4; d++) {
            State t = cur;
            t.tilts++;
            int red = roll(t.ry, t.rx, d), blue = roll(t.by, t.bx, d);
            if (deck[t.by][t.bx] == 'O') continue;
            if (deck[t.ry][t.rx] == 'O') {
                cout << t.tilts << endl;
                return 0;
            }
            if (t.ry == t.by && t.rx == t.bx) {
                if (red > blue) t.ry -= dy[d], t.rx -= dx[d];
                else t.by -= dy[d], t.bx -= dx[d];
            }
            if (!seen[t.ry][t.rx][t.by][t.bx]) {
                seen[t.ry][t.rx][t.by][t.bx] = true;
                q.push(t);
            }
        }
    }
    cout << -1 << endl;
}
