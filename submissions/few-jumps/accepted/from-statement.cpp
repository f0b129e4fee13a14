#include <bits/stdc++.h>
using namespace std;

// Four drives, then eight jumps.
const int DR[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int DC[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

// Breadth-first search; a cell is worth revisiting only with fewer jumps spent.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int limit, cols, rows;
    cin >> limit >> cols >> rows;
    vector<vector<int>> rock(rows, vector<int>(cols));
    for (auto& row : rock)
        for (int& value : row) cin >> value;
    vector<vector<int>> fewest(rows, vector<int>(cols, limit + 1));
    queue<array<int, 4>> pending;
    pending.push({0, 0, 0, 0});
    fewest[0][0] = 0;
    while (!pending.empty()) {
        auto [r, c, jumps, moves] = pending.front();
        pending.pop();
        if (r == rows - 1 && c == cols - 1) {
            cout << moves << '\n';
            return 0;
        }
        for (int d = 0; d < 12; d++) {
            int nr = r + DR[d], nc = c + DC[d], spent = jumps + (d >= 4);
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (rock[nr][nc] || spent >= fewest[nr][nc]) continue;
            fewest[nr][nc] = spent;
            pending.push({nr, nc, spent, moves + 1});
        }
    }
    cout << "-1\n";
}
