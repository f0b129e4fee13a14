// Model-written. Bug: prints with cout's default six significant digits.
#include <bits/stdc++.h>
using namespace std;
using State = pair<double, pair<int, int>>;

int main() {
    int R, C, sr, sc, tr, tc;
    cin >> R >> C >> sr >> sc >> tr >> tc;
    vector<string> w(R);
    for (auto &row : w) cin >> row;
    vector<vector<double>> len(R, vector<double>(C, 1e18));
    priority_queue<State, vector<State>, greater<State>> pq;
    len[sr][sc] = 0;
    pq.push({0, {sr, sc}});
    while (!pq.empty()) {
        double d = pq.top().first;
        auto [r, c] = pq.top().second;
        pq.pop();
        if (d > len[r][c]) continue;
        for (int a = -1; a <= 1; a++)
            for (int b = -1; b <= 1; b++) {
                if (!a && !b) continue;
                int nr = r + a, nc = c + b;
                if (nr < 0 || nc < 0 || nr >= R || nc >= C) continue;
                if (w[nr][nc] == '#' || w[r][nc] == '#' || w[nr][c] == '#') continue;
                double nd = d + (a && b ? sqrt(2.0) : 1.0);
                if (nd < len[nr][nc]) {
                    len[nr][nc] = nd;
                    pq.push({nd, {nr, nc}});
                }
            }
    }
    if (len[tr][tc] > 1e17) cout << -1 << endl;
    else cout << len[tr][tc] << endl;
}
