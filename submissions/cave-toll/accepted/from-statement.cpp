#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// Dijkstra's algorithm; the first room is paid for as well.
int cheapest(const vector<vector<int>>& toll) {
    const int n = toll.size();
    vector<vector<int>> best(n, vector<int>(n, INT_MAX));
    using Entry = tuple<int, int, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    best[0][0] = toll[0][0];
    heap.push({best[0][0], 0, 0});
    while (!heap.empty()) {
        auto [cost, r, c] = heap.top();
        heap.pop();
        if (cost > best[r][c]) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (cost + toll[nr][nc] >= best[nr][nc]) continue;
            best[nr][nc] = cost + toll[nr][nc];
            heap.push({best[nr][nc], nr, nc});
        }
    }
    return best[n - 1][n - 1];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    for (int cave = 1; cin >> n && n != 0; cave++) {
        vector<vector<int>> toll(n, vector<int>(n));
        for (auto& row : toll)
            for (int& value : row) cin >> value;
        cout << "Problem " << cave << ": " << cheapest(toll) << '\n';
    }
}
