#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (string& row : grid) cin >> row;

    vector<vector<int>> lanterns(rows, vector<int>(cols, -1));
    queue<pair<int, int>> todo;
    lanterns[0][0] = 1;
    todo.push({0, 0});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (lanterns[nr][nc] != -1) continue;
            if (grid[nr][nc] == '0') continue;
            lanterns[nr][nc] = lanterns[r][c] + 1;
            todo.push({nr, nc});
        }
    }
    cout << lanterns[rows - 1][cols - 1] << '\n';
}
