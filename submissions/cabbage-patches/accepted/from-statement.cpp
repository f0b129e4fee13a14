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

    int cases;
    cin >> cases;
    while (cases--) {
        int cols, rows, cabbages;
        cin >> cols >> rows >> cabbages;
        vector<string> grid(rows, string(cols, '0'));
        while (cabbages--) {
            int c, r;
            cin >> c >> r;
            grid[r][c] = '1';
        }

        int patches = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] != '1') continue;
                flood(grid, r, c, '0');
                patches++;
            }
        }
        cout << patches << '\n';
    }
}
