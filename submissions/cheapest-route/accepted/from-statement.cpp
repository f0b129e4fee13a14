#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// Dijkstra's algorithm; a step costs the value of the cell it enters.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols, sr, sc, tr, tc;
    cin >> rows >> cols >> sr >> sc >> tr >> tc;
    vector<vector<int>> fuel(rows, vector<int>(cols));
    for (auto& row : fuel)
        for (int& value : row) cin >> value;
    vector<vector<int>> best(rows, vector<int>(cols, INT_MAX));
    using Entry = tuple<int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    best[sr][sc] = 0;
    heap.push({0, sr, sc});
    while (!heap.empty()) {
        auto [cost, r, c] = heap.top();
        heap.pop();
        if (cost > best[r][c]) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (cost + fuel[nr][nc] >= best[nr][nc]) continue;
            best[nr][nc] = cost + fuel[nr][nc];
            heap.push({best[nr][nc], nr, nc});
        }
    }
    cout << best[tr][tc] << '\n';
}
