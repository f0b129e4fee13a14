#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[] = {-1, 0, 1, -1, 1, -1, 0, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int rows, cols, sr, sc, tr, tc;
    cin >> rows >> cols >> sr >> sc >> tr >> tc;
    vector<string> grid(rows);
    for (string& row : grid) cin >> row;

    vector<vector<int>> moves(rows, vector<int>(cols, -1));
    queue<pair<int, int>> todo;
    moves[sr][sc] = 0;
    todo.push({sr, sc});
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int d = 0; d < 8; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (moves[nr][nc] != -1) continue;
            if (grid[nr][nc] == '#') continue;
            // In a straight move these are the move's own two cells, so it is never barred.
            if (grid[r][nc] == '#' && grid[nr][c] == '#') continue;
            moves[nr][nc] = moves[r][c] + 1;
            todo.push({nr, nc});
        }
    }
    cout << moves[tr][tc] << '\n';
}
