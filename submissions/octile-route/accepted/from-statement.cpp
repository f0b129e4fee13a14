#include <bits/stdc++.h>
using namespace std;

// Dijkstra's algorithm over eight directions, without cutting corners.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int rows, cols, sr, sc, tr, tc;
    cin >> rows >> cols >> sr >> sc >> tr >> tc;
    vector<string> grid(rows);
    for (auto& row : grid) cin >> row;
    const double FAR = 1e18;
    vector<vector<double>> best(rows, vector<double>(cols, FAR));
    using Entry = tuple<double, int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    best[sr][sc] = 0;
    heap.push({0.0, sr, sc});
    while (!heap.empty()) {
        auto [length, r, c] = heap.top();
        heap.pop();
        if (length > best[r][c]) continue;
        for (int nr = max(r - 1, 0); nr <= min(r + 1, rows - 1); nr++)
            for (int nc = max(c - 1, 0); nc <= min(c + 1, cols - 1); nc++) {
                if (grid[nr][nc] == '#' || grid[r][nc] == '#' || grid[nr][c] == '#') continue;
                double next = length + (nr != r && nc != c ? sqrt(2.0) : 1.0);
                if (next >= best[nr][nc]) continue;
                best[nr][nc] = next;
                heap.push({next, nr, nc});
            }
    }
    if (best[tr][tc] == FAR) cout << "-1\n";
    else cout << fixed << setprecision(9) << best[tr][tc] << '\n';
}
