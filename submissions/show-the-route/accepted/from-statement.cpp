#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// Breadth-first search that remembers the move into each cell.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols, sr, sc, tr, tc;
    cin >> rows >> cols >> sr >> sc >> tr >> tc;
    vector<string> grid(rows);
    for (auto& row : grid) cin >> row;
    vector<vector<int>> came(rows, vector<int>(cols, -1));
    queue<pair<int, int>> pending;
    pending.push({sr, sc});
    came[sr][sc] = 0;
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == '#' || came[nr][nc] >= 0) continue;
            came[nr][nc] = d;
            pending.push({nr, nc});
        }
    }
    if (came[tr][tc] < 0) {
        cout << "-1\n";
        return 0;
    }
    string route;
    while (tr != sr || tc != sc) {
        int d = came[tr][tc];
        route += "UDLR"[d];
        tr -= DR[d];
        tc -= DC[d];
    }
    reverse(route.begin(), route.end());
    cout << route.size() << '\n' << route << '\n';
}
