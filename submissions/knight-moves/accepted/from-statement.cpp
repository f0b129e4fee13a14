#include <bits/stdc++.h>
using namespace std;

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int cases;
    cin >> cases;
    while (cases--) {
        int side, sr, sc, tr, tc;
        cin >> side >> sr >> sc >> tr >> tc;

        vector<vector<int>> hops(side, vector<int>(side, -1));
        queue<pair<int, int>> todo;
        hops[sr][sc] = 0;
        todo.push({sr, sc});
        while (!todo.empty()) {
            auto [r, c] = todo.front();
            todo.pop();
            for (int d = 0; d < 8; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= side || nc < 0 || nc >= side) continue;
                if (hops[nr][nc] != -1) continue;
                hops[nr][nc] = hops[r][c] + 1;
                todo.push({nr, nc});
            }
        }
        cout << hops[tr][tc] << '\n';
    }
}
