#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int n;
int land[100][100], owner[100][100], dist[100][100];
queue<pair<int, int>> pending;

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void label(int r, int c, int island) {
    if (!inside(r, c) || !land[r][c] || owner[r][c]) return;
    owner[r][c] = island;
    pending.push({r, c});
    for (int d = 0; d < 4; d++) label(r + DR[d], c + DC[d], island);
}

// Grow all the islands at once; a bridge lies wherever two of them meet.
int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> land[r][c];
    int islands = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (land[r][c] && !owner[r][c]) label(r, c, ++islands);
    int best = INT_MAX;
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc)) continue;
            if (!owner[nr][nc]) {
                owner[nr][nc] = owner[r][c];
                dist[nr][nc] = dist[r][c] + 1;
                pending.push({nr, nc});
            } else if (owner[nr][nc] != owner[r][c]) {
                best = min(best, dist[r][c] + dist[nr][nc]);
            }
        }
    }
    cout << best << '\n';
}
