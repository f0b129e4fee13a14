// Model-written. Bug: the direction loop runs to 5, not 6, so mould never moves to the shelf below.
#include <bits/stdc++.h>
using namespace std;

int rack[100][100][100];
int dz[] = {0, 0, 0, 0, 1, -1};
int dy[] = {1, -1, 0, 0, 0, 0};
int dx[] = {0, 0, 1, -1, 0, 0};
struct P { int z, y, x; };

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int M, N, H, left = 0;
    cin >> M >> N >> H;
    queue<P> q;
    for (int z = 0; z < H; z++)
        for (int y = 0; y < N; y++)
            for (int x = 0; x < M; x++) {
                cin >> rack[z][y][x];
                if (rack[z][y][x] == 1) q.push({z, y, x});
                if (rack[z][y][x] == 0) left++;
            }
    int day = 0;
    while (left > 0 && !q.empty()) {
        day++;
        for (int sz = q.size(); sz > 0; sz--) {
            P p = q.front();
            q.pop();
            for (int i = 0; i < 5; i++) {
                int z = p.z + dz[i], y = p.y + dy[i], x = p.x + dx[i];
                if (z < 0 || y < 0 || x < 0 || z >= H || y >= N || x >= M) continue;
                if (rack[z][y][x] != 0) continue;
                rack[z][y][x] = 1;
                left--;
                q.push({z, y, x});
            }
        }
    }
    cout << (left ? -1 : day) << '\n';
}
