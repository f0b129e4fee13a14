#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

using Grid = array<array<int, 8>, 8>;
int rows, cols;

void spread(Grid& grid, int r, int c) {
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != 0) continue;
        grid[nr][nc] = 2;
        spread(grid, nr, nc);
    }
}

// Try every three healthy beds and let the virus spread.
int main() {
    cin >> rows >> cols;
    Grid start{};
    vector<pair<int, int>> healthy, infected;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            cin >> start[r][c];
            if (start[r][c] == 0) healthy.push_back({r, c});
            if (start[r][c] == 2) infected.push_back({r, c});
        }
    int best = 0;
    for (size_t i = 0; i < healthy.size(); i++)
        for (size_t j = 0; j < i; j++)
            for (size_t k = 0; k < j; k++) {
                Grid grid = start;
                for (auto [r, c] : {healthy[i], healthy[j], healthy[k]}) grid[r][c] = 1;
                for (auto [r, c] : infected) spread(grid, r, c);
                int saved = 0;
                for (auto [r, c] : healthy) saved += grid[r][c] == 0;
                best = max(best, saved);
            }
    cout << best << '\n';
}
