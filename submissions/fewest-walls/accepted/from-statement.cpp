#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// 0-1 breadth-first search: floor is free and a wall costs one.
int main() {
    int cols, rows;
    cin >> cols >> rows;
    vector<string> grid(rows);
    for (auto& row : grid) cin >> row;
    vector<vector<int>> best(rows, vector<int>(cols, INT_MAX));
    deque<pair<int, int>> pending;
    best[0][0] = 0;
    pending.push_back({0, 0});
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop_front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int wall = grid[nr][nc] - '0';
            if (best[r][c] + wall >= best[nr][nc]) continue;
            best[nr][nc] = best[r][c] + wall;
            if (wall) pending.push_back({nr, nc});
            else pending.push_front({nr, nc});
        }
    }
    cout << best[rows - 1][cols - 1] << '\n';
}
