#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[] = {-1, 0, 1, -1, 1, -1, 0, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int rows, cols, sr, sc;
    cin >> rows >> cols >> sr >> sc;
    vector<string> grid(rows);
    for (string& row : grid) cin >> row;

    auto inside = [&](int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; };
    vector<string> shown(rows, string(cols, '#'));
    queue<pair<int, int>> zeros;
    auto openCell = [&](int r, int c) {
        int mines = 0;
        for (int d = 0; d < 8; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (inside(nr, nc) && grid[nr][nc] == '*') mines++;
        }
        shown[r][c] = '0' + mines;
        if (mines == 0) zeros.push({r, c});
    };

    openCell(sr, sc);
    while (!zeros.empty()) {
        auto [r, c] = zeros.front();
        zeros.pop();
        for (int d = 0; d < 8; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (inside(nr, nc) && shown[nr][nc] == '#') openCell(nr, nc);
        }
    }
    for (const string& row : shown) cout << row << '\n';
}
