// Model-written. Bug: the range test says x > 0 for x >= 0, so no cell of the first column can be entered.
#include <bits/stdc++.h>
using namespace std;

int n, m;
bool inside(int y, int x) { return y >= 0 && y < n && x > 0 && x < m; }

int main() {
    cin >> n >> m;
    vector<string> v(n);
    for (int i = 0; i < n; ++i) cin >> v[i];
    vector<vector<int>> lanterns(n, vector<int>(m, 0));
    vector<pair<int, int>> moves = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    queue<pair<int, int>> q;
    lanterns[0][0] = 1;
    q.push({0, 0});
    while (!q.empty()) {
        int y, x;
        tie(y, x) = q.front();
        q.pop();
        for (auto mv : moves) {
            int yy = y + mv.first, xx = x + mv.second;
            if (inside(yy, xx) && v[yy][xx] == '1' && lanterns[yy][xx] == 0) {
                lanterns[yy][xx] = lanterns[y][x] + 1;
                q.push({yy, xx});
            }
        }
    }
    cout << lanterns[n - 1][m - 1] << "\n";
}
