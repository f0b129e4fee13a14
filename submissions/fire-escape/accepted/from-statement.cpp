#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// One breadth-first search for both. The fire is queued ahead of the hare, so it
// moves first in every minute; it gains nothing by following in the hare's tracks.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (auto& row : grid) cin >> row;
    queue<tuple<int, int, int>> pending;
    for (char kind : {'F', 'J'})
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == kind) pending.push({r, c, 0});
    while (!pending.empty()) {
        auto [r, c, minute] = pending.front();
        pending.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) {
                if (grid[r][c] != 'J') continue;
                cout << minute + 1 << '\n';
                return 0;
            }
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = grid[r][c];
            pending.push({nr, nc, minute + 1});
        }
    }
    cout << "IMPOSSIBLE\n";
}
