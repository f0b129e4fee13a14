#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// Overwrites the region of (sr, sc) with a different character, `mark`; returns its size.
int flood(vector<string>& grid, int sr, int sc, char mark) {
    int rows = grid.size(), cols = grid[0].size(), area = 0;
    char original = grid[sr][sc];
    queue<pair<int, int>> todo;
    grid[sr][sc] = mark;
    todo.push({sr, sc});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        area++;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] != original) continue;
            grid[nr][nc] = mark;
            todo.push({nr, nc});
        }
    }
    return area;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;

    vector<int> blocks;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == '1') blocks.push_back(flood(grid, r, c, '0'));
    sort(blocks.begin(), blocks.end());
    cout << blocks.size() << '\n';
    for (int cabins : blocks) cout << cabins << '\n';
}
