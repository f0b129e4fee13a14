#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int cols, rows;
    cin >> cols >> rows;
    vector<vector<int>> tray(rows, vector<int>(cols));
    vector<pair<int, int>> newlyRipe;
    int unripe = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            cin >> tray[r][c];
            if (tray[r][c] == 1) newlyRipe.push_back({r, c});
            if (tray[r][c] == 0) unripe++;
        }
    }

    int days = 0;
    while (unripe > 0 && !newlyRipe.empty()) {
        vector<pair<int, int>> today;
        for (auto [r, c] : newlyRipe) {
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (tray[nr][nc] != 0) continue;
                tray[nr][nc] = 1;
                unripe--;
                today.push_back({nr, nc});
            }
        }
        newlyRipe = move(today);
        days++;
    }
    cout << (unripe == 0 ? days : -1) << '\n';
}
