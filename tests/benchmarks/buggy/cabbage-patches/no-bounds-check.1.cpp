// Model-written. Bug: the neighbour is read before the test that it lies inside the farm.
#include <bits/stdc++.h>
using namespace std;

int solve() {
    int w, h, k;
    cin >> w >> h >> k;
    vector<vector<int>> land(h, vector<int>(w, 0));
    vector<pair<int, int>> cabbages(k);
    for (auto &p : cabbages) {
        cin >> p.second >> p.first;
        land[p.first][p.second] = 1;
    }
    int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};
    int patches = 0;
    for (auto p : cabbages) {
        if (land[p.first][p.second] != 1) continue;
        patches++;
        stack<pair<int, int>> st;
        st.push(p);
        land[p.first][p.second] = 2;
        while (!st.empty()) {
            auto [r, c] = st.top();
            st.pop();
            for (int i = 0; i < 4; i++) {
                int nr = r + dr[i], nc = c + dc[i];
                if (land[nr][nc] == 1 && nr >= 0 && nr < h && nc >= 0 && nc < w) {
                    land[nr][nc] = 2;
                    st.push({nr, nc});
                }
            }
        }
    }
    return patches;
}

int main() {
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) cout << solve() << endl;
}
