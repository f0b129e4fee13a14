#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

bool seen[1000][1000][2];

// Breadth-first search over (row, column, explosives used).
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (auto& row : grid) cin >> row;
    queue<array<int, 4>> pending;
    pending.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    while (!pending.empty()) {
        auto [r, c, used, cells] = pending.front();
        pending.pop();
        if (r == rows - 1 && c == cols - 1) {
            cout << cells << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int nowUsed = used + (grid[nr][nc] == '1');
            if (nowUsed > 1 || seen[nr][nc][nowUsed]) continue;
            seen[nr][nc][nowUsed] = true;
            pending.push({nr, nc, nowUsed, cells + 1});
        }
    }
    cout << "-1\n";
}
