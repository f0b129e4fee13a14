#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// Find the day each cell melts, then the route whose latest cell melts earliest.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols;
    cin >> rows >> cols;
    vector<vector<int>> melts(rows, vector<int>(cols, rows + cols));
    vector<pair<int, int>> docks;
    // Two sweeps give the Manhattan distance to the nearest water.
    for (int r = 0; r < rows; r++) {
        string row;
        cin >> row;
        for (int c = 0; c < cols; c++) {
            if (row[c] == 'L') docks.push_back({r, c});
            if (row[c] != 'X') melts[r][c] = 0;
            if (r > 0) melts[r][c] = min(melts[r][c], melts[r - 1][c] + 1);
            if (c > 0) melts[r][c] = min(melts[r][c], melts[r][c - 1] + 1);
        }
    }
    for (int r = rows - 1; r >= 0; r--)
        for (int c = cols - 1; c >= 0; c--) {
            if (r + 1 < rows) melts[r][c] = min(melts[r][c], melts[r + 1][c] + 1);
            if (c + 1 < cols) melts[r][c] = min(melts[r][c], melts[r][c + 1] + 1);
        }
    vector<vector<char>> seen(rows, vector<char>(cols));
    queue<pair<int, int>> today, tomorrow;
    today.push(docks[0]);
    seen[docks[0].first][docks[0].second] = true;
    for (int day = 0;; day++) {
        while (!today.empty()) {
            if (today.front() == docks[1]) {
                cout << day << '\n';
                return 0;
            }
            auto [r, c] = today.front();
            today.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || seen[nr][nc]) continue;
                seen[nr][nc] = true;
                (melts[nr][nc] <= day ? today : tomorrow).push({nr, nc});
            }
        }
        swap(today, tomorrow);
    }
}
