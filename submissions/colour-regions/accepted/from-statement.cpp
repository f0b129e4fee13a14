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

int countRegions(vector<string> grid) {
    int n = grid.size(), regions = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == '.') continue;
            flood(grid, r, c, '.');
            regions++;
        }
    }
    return regions;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;

    int byDay = countRegions(grid);
    for (string& row : grid) replace(row.begin(), row.end(), 'G', 'R');
    cout << byDay << ' ' << countRegions(grid) << '\n';
}
